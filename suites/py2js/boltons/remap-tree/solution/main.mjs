// Rebuilds a JSON tree under some rules, lists its integers and looks up dotted paths in it.

import { readFileSync } from 'node:fs';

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

function showJson(value) {
  if (Array.isArray(value)) return `[${value.map(showJson).join(', ')}]`;
  if (value instanceof Map) {
    const members = [...value].map(([key, item]) => `${showJson(key)}: ${showJson(item)}`);
    return `{${members.join(', ')}}`;
  }
  return typeof value === 'bigint' ? String(value) : JSON.stringify(value);
}

function isContainer(value) {
  return Array.isArray(value) || value instanceof Map;
}

function isEmpty(value) {
  if (value instanceof Map) return value.size === 0;
  return value === null || value.length === 0;
}

/** Returns the entry to keep, or null to drop it. */
function applyRules(key, value, rules) {
  if (rules.has('prune') && isEmpty(value)) return null;
  const lowers = rules.has('lower') && typeof key === 'string';
  const unwraps = rules.has('unwrap') && Array.isArray(value) && value.length === 1;
  return [lowers ? key.toLowerCase() : key, unwraps ? value[0] : value];
}

function rebuild(node, path, rules) {
  if (!isContainer(node)) return node;
  const kept = [];
  for (const [key, child] of node.entries()) {
    const childPath = [...path, key];
    const rebuilt = rebuild(child, childPath, rules);
    console.log(`visit ${showJson(childPath)} ${showJson(rebuilt)}`);
    const entry = applyRules(key, rebuilt, rules);
    if (entry) kept.push(entry);
  }
  return node instanceof Map ? new Map(kept) : kept.map(([, value]) => value);
}

function printIntegers(node, path) {
  if (typeof node === 'bigint') {
    console.log(`integer ${showJson(path)} ${node}`);
  } else if (isContainer(node)) {
    for (const [key, child] of node.entries()) printIntegers(child, [...path, key]);
  }
}

function pick(node, key) {
  if (node instanceof Map) return node.get(key);
  const isSequence = Array.isArray(node) || typeof node === 'string';
  return isSequence && typeof key === 'bigint' ? node.at(Number(key)) : undefined;
}

function describeLookup(tree, dotted) {
  let node = tree;
  for (const segment of dotted.split('.')) {
    const isIndex = /^-?\d+$/.test(segment) && !(node instanceof Map);
    const key = isIndex ? BigInt(segment) : segment;
    node = pick(node, key);
    if (node === undefined) return `${dotted} stops at ${showJson(key)}`;
  }
  return `${dotted} -> ${showJson(node)}`;
}

const [ruleList, ...paths] = process.argv.slice(2);
const input = parseJson(readFileSync(0, 'utf8'));
if (isContainer(input)) {
  const tree = rebuild(input, [], new Set(ruleList.split(',')));
  console.log(showJson(tree));
  printIntegers(tree, []);
  for (const dotted of paths) console.log(describeLookup(tree, dotted));
} else {
  console.log(`visit [null] ${showJson(input)}`);
  console.log('error: TypeError');
}
