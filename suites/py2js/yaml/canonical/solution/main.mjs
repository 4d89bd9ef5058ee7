import { readFileSync } from 'node:fs';
import { YamlError, reportingErrors } from './errors.mjs';
import { Float, parseJson } from './json.mjs';

const NAMED_ESCAPES = { '"': '\\"', '\\': '\\\\', '\t': '\\t', '\n': '\\n' };

const [ending, ...rootIndexes] = process.argv.slice(2);
const pool = parseJson(readFileSync(0, 'utf8'));

const isCollection = (value) => Array.isArray(value) || value instanceof Map;

function resolve(value) {
  if (typeof value !== 'string' || !value.startsWith('@')) return value;
  const entry = pool[Number(value.slice(1))];
  if (entry === undefined) throw new YamlError('RepresenterError');
  return entry;
}

/** Lists the keys and resolved values of a collection in output order. */
function entriesOf(collection) {
  if (Array.isArray(collection)) return [...collection.map(resolve).entries()];
  return [...collection.keys()].sort().map((key) => [key, resolve(collection.get(key))]);
}

function escapeCharacter(character) {
  const hex = character.codePointAt(0).toString(16).toUpperCase();
  const [letter, width] = [
    ['x', 2],
    ['u', 4],
    ['U', 8],
  ].find(([, digits]) => hex.length <= digits);
  return NAMED_ESCAPES[character] ?? `\\${letter}${hex.padStart(width, '0')}`;
}

function writeScalar(value) {
  if (typeof value === 'string') return `!!str "${value.replace(/["\\]|[^ -~]/gu, escapeCharacter)}"`;
  if (value === null) return '!!null "null"';
  if (typeof value === 'boolean') return `!!bool "${value}"`;
  return `!!${value instanceof Float ? 'float' : 'int'} "${value}"`;
}

function nameSharedCollections(root) {
  const seen = new Set();
  const names = new Map();
  function visit(value) {
    if (!isCollection(value) || names.has(value)) return;
    if (seen.has(value)) {
      names.set(value, `id${String(names.size + 1).padStart(3, '0')}`);
    } else {
      seen.add(value);
      for (const [, member] of entriesOf(value)) visit(member);
    }
  }
  visit(root);
  return names;
}

function writeDocument(root) {
  const names = nameSharedCollections(root);
  const written = new Set();
  function write(value, indent) {
    if (!isCollection(value)) return writeScalar(value);
    if (written.has(value)) return `*${names.get(value)}`;
    written.add(value);
    const isSequence = Array.isArray(value);
    const inner = `${indent}  `;
    const lines = entriesOf(value).map(([key, member]) => {
      const lead = isSequence ? '' : `? ${writeScalar(key)}\n${inner}: `;
      return `\n${inner}${lead}${write(member, inner)},`;
    });
    const content = lines.length > 0 ? `${lines.join('')}\n${indent}` : '';
    const anchor = names.has(value) ? `&${names.get(value)} ` : '';
    return anchor + (isSequence ? `!!seq [${content}]` : `!!map {${content}}`);
  }
  return `---\n${write(root, '')}\n${ending === 'end' ? '...\n' : ''}`;
}

reportingErrors(() => process.stdout.write(rootIndexes.map((index) => writeDocument(pool[Number(index)])).join('')));
