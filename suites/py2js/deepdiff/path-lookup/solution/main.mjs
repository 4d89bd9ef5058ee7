import { readFileSync } from 'node:fs';
import { parseJson, writeJson } from './json.mjs';

const STEP = /\[(?:(-?\d+)|'([^']*)'|"([^"]*)"|(\w*))\]|\.(\w+)/g;

function parsePath(path) {
  const steps = [];
  for (const [, integer, singleQuoted, doubleQuoted, key, attribute] of path.matchAll(STEP)) {
    const word = key ?? attribute;
    if (word === '' || word?.startsWith('__')) continue;
    steps.push({
      action: attribute === undefined ? 'GET' : 'GETATTR',
      element: word ?? singleQuoted ?? doubleQuoted ?? Number(integer),
    });
  }
  return steps;
}

/** Returns the line that shows the value at the end of the steps, or the error on the way. */
function extract(root, steps) {
  let value = root;
  for (const { action, element } of steps) {
    if (typeof element === 'string' && element.startsWith('__') && element.endsWith('__')) return 'error: ValueError';
    if (action === 'GETATTR') return 'error: AttributeError';
    if (value instanceof Map) {
      if (!value.has(element)) return 'error: KeyError';
      value = value.get(element);
    } else if (typeof element === 'number' && (Array.isArray(value) || typeof value === 'string')) {
      value = value.at(element);
      if (value === undefined) return 'error: IndexError';
    } else {
      return 'error: TypeError';
    }
  }
  return writeJson(value);
}

const root = parseJson(readFileSync(0, 'utf8'));
for (const path of process.argv.slice(2)) {
  const steps = parsePath(path);
  console.log(['path:', ...steps.map(({ action, element }) => `${action}:${writeJson(element)}`)].join(' '));
  console.log(extract(root, steps));
}
