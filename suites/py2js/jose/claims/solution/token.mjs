import { parseJson } from './json.mjs';

export class JoseError extends Error {
  constructor(name, message) {
    super(message);
    this.name = name;
  }
}

export function reportErrors(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof JoseError)) throw error;
    console.log(`error: ${error.name}: ${error.message}`);
  }
}

export function decodeSegment(segment) {
  const padded = segment.padEnd(Math.ceil(segment.length / 4) * 4, '=');
  const characters = padded.replace(/[^\w-]/g, '');
  const padding = padded.replace(/[^=]/g, '').length;
  const lastGroup = characters.length % 4;
  if (lastGroup === 1 || (lastGroup > 0 && lastGroup + padding < 4)) return null;
  return Buffer.from(characters, 'base64url');
}

export function parseObject(bytes, label, errorName) {
  let value;
  try {
    value = parseJson(bytes.toString());
  } catch {
    throw new JoseError(errorName, `Invalid ${label} string: Expecting value: line 1 column 1 (char 0)`);
  }
  if (!(value instanceof Map)) throw new JoseError(errorName, `Invalid ${label} string: must be a json object`);
  return value;
}

export function parseToken(token, errorName) {
  const [firstDot, lastDot] = [token.indexOf('.'), token.lastIndexOf('.')];
  const headerBytes = firstDot === lastDot ? null : decodeSegment(token.slice(0, firstDot));
  if (!headerBytes) throw new JoseError(errorName, 'Not enough segments');
  const header = parseObject(headerBytes, 'header', errorName);
  const payload = decodeSegment(token.slice(firstDot + 1, lastDot));
  if (!payload) throw new JoseError(errorName, 'Invalid payload padding');
  const signature = decodeSegment(token.slice(lastDot + 1));
  if (!signature) throw new JoseError(errorName, 'Invalid crypto padding');
  return { header, payload, signature, signedText: token.slice(0, lastDot) };
}
