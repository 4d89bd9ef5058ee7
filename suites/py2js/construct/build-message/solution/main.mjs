// Builds a framed, checksummed binary message from a JSON description of its body.

import { readFileSync } from 'node:fs';

const FLAGS = new Map([
  ['ack', 1],
  ['urgent', 2],
  ['retry', 8],
  ['last', 256],
]);
const SENDER_SIZE = 6;
const ADLER_MODULUS = 65521;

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

/** Unlike a float, an integer has no negative zero. */
function parseNumber(token) {
  return token === '-0' ? 0 : Number(token);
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

function showHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');
}

function buildVarint(number) {
  const bytes = [];
  let rest = BigInt(number);
  while (rest > 0x7fn) {
    bytes.push(Number(rest & 0x7fn) | 0x80);
    rest >>= 7n;
  }
  return [...bytes, Number(rest)];
}

function required(object, name) {
  if (!object.has(name)) throw new Failure('KeyError');
  return object.get(name);
}

function checkRange(number, lowest, highest) {
  if (!Number.isInteger(number) || number < lowest || number > highest) {
    throw new Failure('FormatFieldError');
  }
}

function buildUnsigned(number, size) {
  checkRange(number, 0, 256 ** size - 1);
  const bytes = Buffer.alloc(size);
  bytes.writeUIntBE(number, 0, size);
  return [...bytes];
}

function buildSmall(number) {
  checkRange(number, -0x8000, 0x7fff);
  return [number & 0xff, (number >> 8) & 0xff];
}

function buildReal(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeFloatBE(number);
  return [...bytes];
}

function buildText(text) {
  const bytes = Buffer.from(text);
  return [...buildVarint(bytes.length), ...bytes];
}

function buildTriple(items) {
  if (items.length !== 3) throw new Failure('RangeError');
  return items.flatMap((item) => buildUnsigned(item, 1));
}

function buildList(items) {
  const bytes = items.flatMap((item) => buildVarint(item < 0 ? -2 * item - 1 : 2 * item));
  return [...buildUnsigned(items.length, 1), ...bytes];
}

const KINDS = new Map([
  ['small', { code: 1, build: buildSmall }],
  ['real', { code: 2, build: buildReal }],
  ['text', { code: 3, build: buildText }],
  ['triple', { code: 4, build: buildTriple }],
  ['list', { code: 16, build: buildList }],
]);

function lookUpName(table, name) {
  if (!table.has(name)) throw new Failure('MappingError');
  return table.get(name);
}

function buildKindAndValue(kind, value) {
  if (typeof kind === 'number') return buildUnsigned(kind, 1);
  const { code, build } = lookUpName(KINDS, kind);
  return [code, ...build(value)];
}

function buildRecord(record) {
  const bytes = buildKindAndValue(required(record, 'kind'), required(record, 'value'));
  while (bytes.length % 4 !== 0) bytes.push(0xee);
  return bytes;
}

function flagNames(flags) {
  if (flags instanceof Map) return [...flags.keys()].filter((name) => flags.get(name));
  return flags
    .split('|')
    .map((name) => name.trim())
    .filter((name) => name !== '');
}

function flagBits(flags) {
  if (typeof flags === 'number') return flags;
  return flagNames(flags).reduce((bits, name) => bits | lookUpName(FLAGS, name), 0);
}

function buildSender(sender) {
  if (/\P{ASCII}/u.test(sender)) throw new Failure('StringError');
  if (sender.length > SENDER_SIZE) throw new Failure('PaddingError');
  return [...Buffer.from(sender.padEnd(SENDER_SIZE, '\0'))];
}

function buildBody(body) {
  const version = body.get('version') ?? 1;
  if (![1, 2, 3].includes(version)) throw new Failure('ValidationError');
  const flags = buildUnsigned(flagBits(body.get('flags') ?? 0), 2);
  const sender = version >= 2 ? buildSender(body.get('sender') ?? '') : [];
  const records = required(body, 'records');
  const count = buildUnsigned(records.length, 1);
  const recordBytes = records.flatMap(buildRecord);
  const length = buildUnsigned(recordBytes.length + 2, 2);
  return [version, ...flags, ...sender, ...count, ...length, ...recordBytes];
}

function adler32(bytes) {
  let low = 1;
  let high = 0;
  for (const byte of bytes) {
    low = (low + byte) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  return high * 65536 + low;
}

reportingFailure(() => {
  const body = buildBody(parseJson(readFileSync(0, 'utf8')));
  console.log(showHex([...Buffer.from('MSG'), ...body, ...buildUnsigned(adler32(body), 4)]));
});
