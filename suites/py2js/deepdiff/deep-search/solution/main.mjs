import { readFileSync } from 'node:fs';
import { parseJson, writeJson } from './json.mjs';

const [itemArgument, ...optionList] = process.argv.slice(2);
const options = new Set(optionList);
const item = parseJson(itemArgument);
const ignoreCase = typeof item === 'string' && !options.has('case');
const searchesStrings = typeof item === 'string' || options.has('loose');
const searchesIntegers = typeof item !== 'string' || options.has('loose');

const foldCase = (text) => (ignoreCase ? text.toLowerCase() : text);
const needle = foldCase(String(item));
const matches = (text) => (options.has('exact') ? foldCase(text) === needle : foldCase(text).includes(needle));

const found = { matched_paths: [], matched_values: [] };

function isValueMatch(value) {
  if (typeof value === 'string') return searchesStrings && matches(value);
  return typeof value === 'number' && searchesIntegers && String(value) === needle;
}

function search(value, path) {
  if (options.has(path)) return;
  if (Array.isArray(value)) {
    value.forEach((element, index) => search(element, `${path}[${index}]`));
  } else if (value instanceof Map) {
    for (const [key, member] of value) {
      const memberPath = `${path}['${key}']`;
      if (matches(memberPath)) found.matched_paths.push([memberPath, member]);
      search(member, memberPath);
    }
  } else if (isValueMatch(value)) {
    found.matched_values.push([path, value]);
  }
}

search(parseJson(readFileSync(0, 'utf8')), 'root');
for (const [kind, entries] of Object.entries(found)) {
  console.log(`${kind}: ${entries.length}`);
  for (const [path, value] of entries) console.log(`  ${path} = ${writeJson(value)}`);
}
