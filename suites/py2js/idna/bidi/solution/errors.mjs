/** A failure with its code and, if it has one, its position counted from 1. */
export class IdnaError extends Error {
  constructor(code, position = null) {
    super(position === null ? code : `${code} at ${position}`);
    this.code = code;
    this.position = position;
  }
}

/** Returns the result of the action, or that of the fallback if the action fails with an IdnaError. */
export function attempt(action, fallback) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof IdnaError)) throw error;
    return fallback(error);
  }
}
