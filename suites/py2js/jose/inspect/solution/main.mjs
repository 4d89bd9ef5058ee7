import { JoseError, reportingErrors } from './errors.mjs';
import { parseJson, writeJson } from './json.mjs';

function decodeSegment(segment, complaint) {
  const padded = segment.padEnd(4 * Math.ceil(segment.length / 4), '=').replace(/[^\w=-]/g, '');
  const digits = padded.replaceAll('=', '');
  const isBad = digits.length % 4 === 1 || padded.length < 4 * Math.ceil(digits.length / 4);
  if (isBad) throw new JoseError(`JWSError: ${complaint}`);
  return Buffer.from(digits, 'base64url');
}

function parseObject(bytes, errorPrefix) {
  let value;
  try {
    value = parseJson(bytes.toString());
  } catch (cause) {
    throw new JoseError(`${errorPrefix}: Expecting value: line 1 column 1 (char 0)`, { cause });
  }
  if (!(value instanceof Map)) throw new JoseError(`${errorPrefix}: must be a json object`);
  return value;
}

reportingErrors(() => {
  const segments = process.argv[2].split('.');
  if (segments.length < 3) throw new JoseError('JWSError: Not enough segments');
  const header = parseObject(decodeSegment(segments[0], 'Not enough segments'), 'JWSError: Invalid header string');
  const payload = decodeSegment(segments.slice(1, -1).join('.'), 'Invalid payload padding');
  decodeSegment(segments.at(-1), 'Invalid crypto padding');
  console.log(`header: ${writeJson(header, { compact: true })}`);
  console.log(`payload bytes: ${payload.length}`);
  for (const [name, value] of parseObject(payload, 'JWTError: Invalid claims string')) {
    console.log(`${name} = ${writeJson(value, { compact: true })}`);
  }
});
