// Prints the bencoding of a JSON value.

/** An expected failure, whose message is the text to report. */
class Failure extends Error {}

function reportingFailure(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.log(`error: ${error.message}`);
  }
}

function parseNumber(token) {
  return /^-?\d+$/.test(token) ? BigInt(token) : Number(token);
}

/** Parses valid JSON, with objects as Maps so that members keep their order. */
function parseJson(text) {
  const tokens = text.match(/"(?:[^"\\]|\\.)*"|[[\]{}]|[^\s,:[\]{}"]+/g);
  let position = 0;

  function readUntil(closer, readItem) {
    const items = [];
    while (tokens[position] !== closer) items.push(readItem());
    position++;
    return items;
  }

  function readValue() {
    const token = tokens[position++];
    if (token === '[') return readUntil(']', readValue);
    if (token === '{') return new Map(readUntil('}', () => [readValue(), readValue()]));
    return /^["tfn]/.test(token) ? JSON.parse(token) : parseNumber(token);
  }

  return readValue();
}

function encodeKey(key) {
  if (!key.isWellFormed()) throw new Failure('UnicodeEncodeError');
  return `${Buffer.byteLength(key)}:${key}`;
}

function encodeString(text) {
  if (/\P{ASCII}/u.test(text)) throw new Failure('UnicodeEncodeError');
  return `${text.length}:${text}`;
}

function encodeDictionary(members) {
  const keys = [...members.keys()].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  return `d${keys.map((key) => encodeKey(key) + encode(members.get(key))).join('')}e`;
}

function encode(value) {
  if (typeof value === 'boolean') return value ? 'iTruee' : 'iFalsee';
  if (typeof value === 'bigint') return `i${value}e`;
  if (typeof value === 'string') return encodeString(value);
  if (Array.isArray(value)) return `l${value.map(encode).join('')}e`;
  if (value instanceof Map) return encodeDictionary(value);
  throw new Failure('ValueError');
}

reportingFailure(() => console.log(encode(parseJson(process.argv[2]))));
