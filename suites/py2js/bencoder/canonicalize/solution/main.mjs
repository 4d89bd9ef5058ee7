import { readFileSync } from 'node:fs';

/** An error whose message is the name to print. */
class Failure extends Error {}

function toDictionary(items) {
  const dictionary = new Map();
  for (let index = 0; index + 1 < items.length; index += 2) {
    if (typeof items[index] === 'object') throw new Failure('TypeError');
    dictionary.set(items[index], items[index + 1]);
  }
  return dictionary;
}

/** Bytes are held as Latin-1 strings, which compare and sort by byte. */
function decode(bytes) {
  let rest = bytes;

  function take(count) {
    const taken = rest.slice(0, count);
    rest = rest.slice(count);
    return taken;
  }

  function takeNumber(pattern) {
    const match = pattern.exec(rest);
    if (!match) throw new Failure('AttributeError');
    take(match[0].length);
    return BigInt(match[1]);
  }

  function readItems() {
    const items = [];
    take(1);
    while (rest[0] !== 'e') items.push(readValue());
    take(1);
    return items;
  }

  function readValue() {
    if (rest === '') throw new Failure('IndexError');
    if (rest[0] === 'i') return takeNumber(/^i(-?\d+)e/);
    if (rest[0] === 'l') return readItems();
    if (rest[0] === 'd') return toDictionary(readItems());
    if (/^\d/.test(rest)) return take(Number(takeNumber(/^(\d+):/)));
    console.log(String(rest.charCodeAt(0)));
    throw new Failure('AssertionError');
  }

  const value = readValue();
  if (rest !== '') throw new Failure('TypeError');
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

try {
  const input = readFileSync(0, 'latin1');
  const output = encode(decode(input));
  console.log(output === input ? 'canonical' : `rewritten ${input.length} -> ${output.length}`);
  console.log(Buffer.from(output, 'latin1').toString('hex'));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.log(`error: ${error.message}`);
}
