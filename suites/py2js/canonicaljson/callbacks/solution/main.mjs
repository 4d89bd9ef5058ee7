// Writes canonical JSON, replacing instances of custom classes through registered callbacks.

import { readFileSync } from 'node:fs';

const LOOKUP_ORDER = {
  Shape: ['Shape'],
  Round: ['Round', 'Shape'],
  Flat: ['Flat', 'Shape'],
  Disc: ['Disc', 'Round', 'Flat', 'Shape'],
  Tile: ['Tile', 'Flat', 'Shape'],
};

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

const CALLBACKS = {
  data: (className, data) => data,
  name: (className) => className,
  tagged: (className, data) =>
    new Map([
      ['value', data],
      ['kind', className],
    ]),
  twice: (className, data) => [data, data],
  tile: (className, data) =>
    new Map([
      ['$', 'Tile'],
      ['v', [data]],
    ]),
  self() {
    // An instance that contains itself can never be written.
    throw new Failure('ValueError');
  },
};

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
    return /^["tfn]/.test(token) ? JSON.parse(token) : BigInt(token);
  }

  return readValue();
}

/** Sorts by code point, which is also the order of the keys' UTF-8 bytes. */
function sortedMembers(object) {
  return [...object].sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

function register(rules) {
  const registry = new Map(rules.map((rule) => rule.split('=')));
  if (registry.has('object')) throw new Failure('ValueError');
  return registry;
}

function replaceInstance(instance, registry) {
  const className = instance.get('$');
  const owner = LOOKUP_ORDER[className].find((name) => registry.has(name));
  if (!owner) throw new Failure(`Object of type ${className} is not JSON serializable`);
  return CALLBACKS[registry.get(owner)](className, instance.get('v'));
}

function encode(value, registry) {
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return `[${value.map((item) => encode(item, registry)).join(',')}]`;
  if (!(value instanceof Map)) return JSON.stringify(value);
  if (value.has('$')) return encode(replaceInstance(value, registry), registry);
  const members = sortedMembers(value).map(([key, item]) => `${JSON.stringify(key)}:${encode(item, registry)}`);
  return `{${members.join(',')}}`;
}

const input = parseJson(readFileSync(0, 'utf8'));
reportingFailure(() => console.log(encode(input, register(process.argv.slice(2)))));
