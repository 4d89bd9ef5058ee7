import { JoseError, reportingErrors } from './errors.mjs';
import { parseJson, writeJson } from './json.mjs';

function decodeSegment(segment, complaint) {
  if (segment.length % 4 === 1) throw new JoseError(`JWSError: ${complaint}`);
  return Buffer.from(segment, 'base64url');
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
  const payload = decodeSegment(segments[1], 'Invalid payload padding');
  decodeSegment(segments[2], 'Invalid crypto padding');
  console.log(`header: ${writeJson(header, { compact: true })}`);
  console.log(`payload bytes: ${payload.length}`);
  for (const [name, value] of parseObject(payload, 'JWTError: Invalid claims string')) {
    console.log(`${name} = ${writeJson(value, { compact: true })}`);
  }
});
