// Prints the canonical form of a JSON document and its length in bytes.

import { readFileSync } from 'node:fs';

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

function encode(value) {
  if (Array.isArray(value)) return `[${value.map(encode).join(',')}]`;
  if (!(value instanceof Map)) return encodeScalar(value);
  const members = sortedMembers(value).map(([key, item]) => `${encode(key)}:${encode(item)}`);
  return `{${members.join(',')}}`;
}

reportingFailure(() => {
  const encoded = encode(parseJson(readFileSync(0, 'utf8')));
  console.log(encoded);
  console.log(`${Buffer.byteLength(encoded)} bytes`);
});
