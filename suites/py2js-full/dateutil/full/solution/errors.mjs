/** This error reports a malformed or out-of-range input, and fails the current call. */
export class InputError extends Error {}

export function requireRange(name, value, lowest, highest) {
  if (!(value >= lowest && value <= highest)) throw new InputError(`The ${name} ${value} is out of range.`);
}

/** Returns the match of a pattern that the text has to fit. */
export function requireMatch(name, pattern, text) {
  const match = pattern.exec(text);
  if (!match) throw new InputError(`The ${name} "${text}" is malformed.`);
  return match;
}
