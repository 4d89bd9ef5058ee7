import { JoseError } from './errors.mjs';

/** Decodes the segments of a token, and reports a malformed one as an error of the given class. */
export function readToken(token, errorClass) {
  const fail = (message) => new JoseError(`${errorClass}: ${message}`);

  function decode(segment, complaint) {
    const padded = segment.padEnd(4 * Math.ceil(segment.length / 4), '=').replace(/[^\w=-]/g, '');
    const digits = padded.replaceAll('=', '');
    if (digits.length % 4 === 1 || padded.length < 4 * Math.ceil(digits.length / 4)) throw fail(complaint);
    return Buffer.from(digits, 'base64url');
  }

  const segments = token.split('.');
  if (segments.length < 3) throw fail('Not enough segments');
  const header = JSON.parse(decode(segments[0], 'Not enough segments').toString());
  if (header === null || typeof header !== 'object' || Array.isArray(header)) {
    throw fail('Invalid header string: must be a json object');
  }
  return {
    header,
    payload: decode(segments.slice(1, -1).join('.'), 'Invalid payload padding'),
    signature: decode(segments.at(-1), 'Invalid crypto padding'),
    signedText: segments.slice(0, -1).join('.'),
  };
}
