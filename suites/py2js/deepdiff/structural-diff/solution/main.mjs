import { readFileSync } from 'node:fs';
import { findChanges } from './compare.mjs';

function toJson(value) {
  if (Array.isArray(value)) return `[${value.map(toJson).join(', ')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, item]) => `"${key}": ${toJson(item)}`)
    .join(', ')}}`;
}

function describe({ kind, path, value, old, newPath, diff = [] }) {
  if (newPath === undefined) return [`${kind} ${path} ${toJson(value)}`];
  return [`${kind} ${path} ${toJson(old)} -> ${newPath} ${toJson(value)}`, ...diff];
}

const order = (a, b) => Number(a > b) - Number(a < b);

function run(threshold) {
  if (Number.isNaN(threshold)) return ['error: ValueError'];
  const [old, value] = readFileSync(0, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const changes = findChanges(old, value, threshold).sort((a, b) => order(a.kind, b.kind) || order(a.path, b.path));
  return [`kinds: ${new Set(changes.map(({ kind }) => kind)).size}`, ...changes.flatMap(describe)];
}

console.log(run(Number(process.argv[2])).join('\n'));
