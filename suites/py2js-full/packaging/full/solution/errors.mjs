export class InvalidInputError extends Error {}

/** Runs an action, returning undefined if it rejects its input. */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof InvalidInputError) return undefined;
    throw error;
  }
}
