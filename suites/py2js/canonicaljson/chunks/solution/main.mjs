// Prints the chunks in which a streaming encoder yields canonical or pretty JSON.

import { readFileSync } from 'node:fs';

const pretty = process.argv[2] === 'pretty';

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
    return /^["tfn]/.test(token) ? JSON.parse(token) : Number(token);
  }

  return readValue();
}

/** Sorts by code point, which is also the order of the keys' UTF-8 bytes. */
function sortedMembers(object) {
  return [...object].sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

function encodeScalar(value) {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Failure('ValueError');
  return JSON.stringify(value);
}

function lineBreak(depth) {
  return pretty ? `\n${'    '.repeat(depth)}` : '';
}

function* arrayChunks(items, depth) {
  for (const [index, item] of items.entries()) {
    const lead = (index === 0 ? '[' : ',') + lineBreak(depth + 1);
    if (Array.isArray(item) || item instanceof Map) {
      yield lead;
      yield* chunks(item, depth + 1);
    } else {
      yield lead + encodeScalar(item);
    }
  }
  if (pretty) yield lineBreak(depth);
  yield ']';
}

function* objectChunks(object, depth) {
  yield '{';
  if (pretty) yield lineBreak(depth + 1);
  for (const [index, [key, item]] of sortedMembers(object).entries()) {
    if (index > 0) yield `,${lineBreak(depth + 1)}`;
    yield encodeScalar(key);
    yield pretty ? ': ' : ':';
    yield* chunks(item, depth + 1);
  }
  if (pretty) yield lineBreak(depth);
  yield '}';
}

function chunks(value, depth) {
  if (Array.isArray(value)) return value.length > 0 ? arrayChunks(value, depth) : ['[]'];
  if (value instanceof Map) return value.size > 0 ? objectChunks(value, depth) : ['{}'];
  return [encodeScalar(value)];
}

reportingFailure(() => {
  for (const chunk of chunks(parseJson(readFileSync(0, 'utf8')), 0)) {
    console.log(`${Buffer.byteLength(chunk)} ${chunk.replaceAll('\n', '~')}|`);
  }
});
