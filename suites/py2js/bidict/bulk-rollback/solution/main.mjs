// Applies bulk updates to a one-to-one map, rolling back those that hit a duplicate.

import { readFileSync } from 'node:fs';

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

function inverseOf({ forward, backward }) {
  return { forward: backward, backward: forward };
}

function showBothWays({ forward, backward }) {
  return `${showPairs('bidict', forward)} ${showPairs('bidict', backward)}`;
}

function policyFor(command, words) {
  if (command === 'putall') return { onKey: words[0], onValue: words[1] };
  return { onKey: 'DROP_OLD', onValue: command === 'force' ? 'DROP_OLD' : 'RAISE' };
}

/** Decides what to do with an offered pair, and names the failure in case that is RAISE. */
function judge({ forward, backward }, key, value, policy) {
  if (forward.get(key) === value) return { action: 'DROP_NEW' };
  if (backward.has(value)) {
    const failure = forward.has(key) ? `KeyAndValueDuplicationError ${key} ${value}` : `ValueDuplicationError ${value}`;
    return { action: policy.onValue, failure };
  }
  if (forward.has(key)) return { action: policy.onKey, failure: `KeyDuplicationError ${key}` };
  return { action: 'DROP_OLD' };
}

/** Writes a pair and returns what is needed to undo that. */
function write({ forward, backward }, key, value) {
  const oldValue = forward.get(key);
  const oldKey = backward.get(value);
  forward.set(key, value);
  backward.set(value, key);
  forward.delete(oldKey);
  backward.delete(oldValue);
  return { key, value, oldKey, oldValue };
}

function undo({ forward, backward }, { key, value, oldKey, oldValue }) {
  if (oldValue === undefined) {
    forward.delete(key);
  } else {
    backward.set(oldValue, key);
    forward.set(key, oldValue);
  }
  if (oldKey === undefined) {
    backward.delete(value);
  } else {
    forward.set(oldKey, value);
    backward.set(value, oldKey);
  }
}

/** Offers the pairs in order; on a failure, undoes the writes and returns its description. */
function offerAll(table, pairs, policy) {
  const writes = [];
  for (const [key, value] of pairs) {
    const { action, failure } = judge(table, key, value, policy);
    if (action === 'RAISE') {
      for (const record of writes.reverse()) undo(table, record);
      return failure;
    }
    if (action === 'DROP_OLD') writes.push(write(table, key, value));
  }
  return null;
}

/** Returns the table as it is after the command. */
function run(table, command, words) {
  if (command === 'inverse') return inverseOf(table);
  const pairs = words.filter((word) => word.includes('=')).map((word) => word.split('='));
  const draft = { forward: new Map(table.forward), backward: new Map(table.backward) };
  const failure = offerAll(draft, pairs, policyFor(command, words));
  if (failure === null) return draft;
  console.log(`rolled back: ${failure}`);
  const restoresOrder = command !== 'stream' && pairs.length > table.forward.size;
  return restoresOrder ? table : draft;
}

let table = { forward: new Map(), backward: new Map() };
for (const [command, ...words] of readCommands()) {
  table = run(table, command, words);
  console.log(showBothWays(table));
}
