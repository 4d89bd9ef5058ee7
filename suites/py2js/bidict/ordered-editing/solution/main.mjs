// Edits an ordered one-to-one map through commands that act on it or on its inverse.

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

function readCommands() {
  const lines = readFileSync(0, 'utf8')
    .split('\n')
    .map((line) => line.trim());
  return lines.filter((line) => line !== '').map((line) => line.split(/\s+/));
}

function showPairs(typeName, pairs) {
  const entries = [...pairs].map(([key, value]) => `'${key}': '${value}'`);
  return entries.length > 0 ? `${typeName}({${entries.join(', ')}})` : `${typeName}()`;
}

function indexOfKey(pairs, key) {
  return pairs.findIndex((pair) => pair[0] === key);
}

function assign(pairs, key, value, force) {
  const keyIndex = indexOfKey(pairs, key);
  const valueIndex = pairs.findIndex((pair) => pair[1] === value);
  if (valueIndex < 0) {
    pairs[keyIndex < 0 ? pairs.length : keyIndex] = [key, value];
    return;
  }
  if (keyIndex === valueIndex) return;
  if (!force) {
    throw new Failure(keyIndex < 0 ? 'ValueDuplicationError' : 'KeyAndValueDuplicationError');
  }
  if (keyIndex < 0) {
    pairs[valueIndex] = [key, value];
  } else {
    pairs[keyIndex] = [key, value];
    pairs.splice(valueIndex, 1);
  }
}

function takeAt(pairs, index) {
  if (index < 0 || index >= pairs.length) throw new Failure('KeyError');
  return pairs.splice(index, 1)[0];
}

function setDefault(pairs, key, value) {
  if (indexOfKey(pairs, key) < 0) assign(pairs, key, value, false);
  return pairs[indexOfKey(pairs, key)][1];
}

function pop(pairs, key, fallback) {
  const index = indexOfKey(pairs, key);
  return index < 0 && fallback !== undefined ? fallback : takeAt(pairs, index)[1];
}

const COMMANDS = {
  set: (pairs, key, value) => assign(pairs, key, value, false),
  force: (pairs, key, value) => assign(pairs, key, value, true),
  default: (pairs, key, value) => console.log(setDefault(pairs, key, value)),
  pop: (pairs, key, fallback) => console.log(pop(pairs, key, fallback)),
  popfirst: (pairs) => console.log(takeAt(pairs, 0).join(' ')),
  poplast: (pairs) => console.log(takeAt(pairs, pairs.length - 1).join(' ')),
  front: (pairs, key) => pairs.unshift(takeAt(pairs, indexOfKey(pairs, key))),
  back: (pairs, key) => pairs.push(takeAt(pairs, indexOfKey(pairs, key))),
  clear: (pairs) => pairs.splice(0),
};

function exchangeSides(pairs) {
  for (const pair of pairs) pair.reverse();
}

const pairs = process.argv.slice(2).map((argument) => argument.split('='));
for (const [command, ...words] of readCommands()) {
  const onInverse = command.startsWith('~');
  if (onInverse) exchangeSides(pairs);
  reportingFailure(() => COMMANDS[command.replace(/^~+/, '')](pairs, ...words));
  if (onInverse) exchangeSides(pairs);
  console.log(showPairs('OrderedBidict', pairs));
}
console.log(['values backwards:', ...pairs.map((pair) => pair[1]).reverse()].join(' '));
