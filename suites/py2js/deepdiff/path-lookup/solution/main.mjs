import { readFileSync } from 'node:fs';
import { parseJson, writeJson } from './json.mjs';

function elementOf(piece) {
  if (/^-?\d+$/.test(piece)) return Number(piece);
  return /^(['"]).*\1$/.test(piece) ? piece.slice(1, -1) : piece;
}

function parsePath(path) {
  const steps = [];
  let state = 'none';
  let piece = '';

  function endPiece() {
    if (piece !== '' && !piece.startsWith('__')) {
      steps.push({ action: state === 'dot' ? 'GETATTR' : 'GET', element: elementOf(piece) });
    }
    piece = '';
  }

  for (const [text] of path.slice('root'.length).matchAll(/'[^']*'?|"[^"]*"?|./g)) {
    if (text === ']') {
      endPiece();
      state = 'none';
    } else if ((text === '[' || text === '.') && state !== 'bracket') {
      if (state === 'dot') endPiece();
      piece = '';
      state = text === '[' ? 'bracket' : 'dot';
    } else {
      piece += text;
      if (/^['"]/.test(text)) endPiece();
    }
  }
  endPiece();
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
