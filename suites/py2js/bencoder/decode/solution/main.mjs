// Decodes bencoded standard input and prints it as a Python value.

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

function pairUp(items) {
  const dictionary = new Map();
  for (let index = 0; index + 1 < items.length; index += 2) {
    if (typeof items[index] === 'object') throw new Failure('TypeError');
    dictionary.set(items[index], items[index + 1]);
  }
  return dictionary;
}

/** Decodes to BigInts, arrays, Maps and strings of one character per byte. */
function decode(buffer) {
  const source = buffer.toString('latin1');
  let position = 0;

  function readDigits(pattern) {
    pattern.lastIndex = position;
    const match = pattern.exec(source);
    if (!match) throw new Failure('AttributeError');
    position = pattern.lastIndex;
    return match[1];
  }

  function readString() {
    const length = Number(readDigits(/(\d+):/y));
    const bytes = source.slice(position, position + length);
    position += bytes.length;
    return bytes;
  }

  function readItems() {
    const items = [];
    position++;
    while (source[position] !== 'e') items.push(readValue());
    position++;
    return items;
  }

  function readValue() {
    const first = source[position];
    if (first === undefined) throw new Failure('IndexError');
    if (first === 'i') return BigInt(readDigits(/i(-?\d+)e/y));
    if (first === 'l') return readItems();
    if (first === 'd') return pairUp(readItems());
    if (/\d/.test(first)) return readString();
    console.log(String(first.charCodeAt(0)));
    throw new Failure('AssertionError');
  }

  const value = readValue();
  if (position < source.length) throw new Failure('TypeError');
  return value;
}

const ESCAPES = { '\t': '\\t', '\n': '\\n', '\r': '\\r', '\\': '\\\\' };

function escapeByte(char, quote) {
  if (char === quote) return `\\${char}`;
  if (char in ESCAPES) return ESCAPES[char];
  if (char >= ' ' && char <= '~') return char;
  return `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`;
}

/** Quotes a string of one character per byte the way Python does. */
function quoteBytes(bytes) {
  const quote = bytes.includes("'") && !bytes.includes('"') ? '"' : "'";
  return quote + Array.from(bytes, (char) => escapeByte(char, quote)).join('') + quote;
}

function show(value) {
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'string') return `b${quoteBytes(value)}`;
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`;
  const entries = [...value].map(([key, item]) => `${show(key)}: ${show(item)}`);
  return `{${entries.join(', ')}}`;
}

reportingFailure(() => console.log(show(decode(readFileSync(0)))));
