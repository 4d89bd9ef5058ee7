// Summarises the torrent file on standard input: its hash, tracker, files and pieces.

import { createHash } from 'node:crypto';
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

function encode(value) {
  if (typeof value === 'bigint') return `i${value}e`;
  if (typeof value === 'string') return `${value.length}:${value}`;
  if (Array.isArray(value)) return `l${value.map(encode).join('')}e`;
  const keys = [...value.keys()].sort();
  if (keys.some((key) => typeof key !== 'string')) throw new Failure('ValueError');
  return `d${keys.map((key) => encode(key) + encode(value.get(key))).join('')}e`;
}

function printBytes(bytes) {
  process.stdout.write(`${bytes}\n`, 'latin1');
}

function field(dictionary, key) {
  if (!(dictionary instanceof Map)) throw new Failure('TypeError');
  if (!dictionary.has(key)) throw new Failure('KeyError');
  return dictionary.get(key);
}

function listFiles(info) {
  const name = field(info, 'name');
  if (!info.has('files')) return [{ path: name, size: field(info, 'length') }];
  return info.get('files').map((entry) => ({
    path: [name, ...field(entry, 'path')].join('/'),
    size: field(entry, 'length'),
  }));
}

function divideRoundingUp(dividend, divisor) {
  const quotient = dividend / divisor;
  return (dividend % divisor) * divisor > 0n ? quotient + 1n : quotient;
}

function summarise(torrent) {
  const info = field(torrent, 'info');
  const files = listFiles(info);
  const total = files.reduce((sum, file) => sum + file.size, 0n);
  const pieces = divideRoundingUp(total, field(info, 'piece length'));
  return [
    `info hash: ${createHash('sha1').update(encode(info), 'latin1').digest('hex')}`,
    `tracker: ${torrent.get('announce') ?? 'none'}`,
    ...files.map((file) => `${file.size} ${file.path}`),
    `${total} bytes in ${pieces} pieces`,
  ];
}

reportingFailure(() => printBytes(summarise(decode(readFileSync(0))).join('\n')));
