export class ValueError extends Error {}

/** Runs an action, and prints the error line if it meets an invalid value. */
export function reportingErrors(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    console.log('error: ValueError');
  }
}

/** Splits at the first separator. The second part is null if there is no separator. */
export function splitOnce(text, separator) {
  const index = text.indexOf(separator);
  return index < 0 ? [text, null] : [text.slice(0, index), text.slice(index + separator.length)];
}

export function decode(text) {
  return text.replace(/(?:%[0-9a-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}

export function encode(text, safe = '') {
  return text.replace(/[^\w.~-]/gu, (character) =>
    safe.includes(character) ? character : Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&'),
  );
}

/** Writes nested arrays as JSON with a space after each comma. */
export function showJson(value) {
  return Array.isArray(value) ? `[${value.map(showJson).join(', ')}]` : JSON.stringify(value);
}
