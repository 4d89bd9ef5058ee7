// Applies get, set, add and del commands to a bencoded dictionary and prints the result.

import { readFileSync } from 'node:fs';

class MissingPath extends Error {}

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

function parseStep(step) {
  return step.startsWith('#') ? Number(step.slice(1)) : Buffer.from(step).toString('latin1');
}

/** Returns the key or the non-negative index of an existing child. */
function locate(node, step) {
  if (node instanceof Map) {
    if (!node.has(step)) throw new MissingPath();
    return step;
  }
  if (step < -node.length || step >= node.length) throw new MissingPath();
  return step < 0 ? step + node.length : step;
}

function getChild(node, step) {
  const place = locate(node, step);
  return node instanceof Map ? node.get(place) : node[place];
}

function setChild(node, step, value) {
  if (node instanceof Map) node.set(step, value);
  else node[locate(node, step)] = value;
}

function deleteChild(node, step) {
  const place = locate(node, step);
  if (node instanceof Map) node.delete(place);
  else node.splice(place, 1);
}

function edit(root, action, path, operand) {
  const steps = path.split('/').map(parseStep);
  const last = steps.pop();
  const parent = steps.reduce(getChild, root);
  if (action === 'get') printBytes(encode(getChild(parent, last)));
  else if (action === 'set') setChild(parent, last, decode(operand));
  else if (action === 'add') getChild(parent, last).push(decode(operand));
  else deleteChild(parent, last);
}

function runCommand(root, command) {
  const [action, path, ...rest] = command.split(' ');
  try {
    edit(root, action, path, Buffer.from(rest.join(' ')));
  } catch (error) {
    if (!(error instanceof MissingPath)) throw error;
    console.log(`no such path: ${path}`);
  }
}

reportingFailure(() => {
  const root = decode(readFileSync(0));
  for (const command of process.argv.slice(2)) runCommand(root, command);
  printBytes(encode(root));
});
