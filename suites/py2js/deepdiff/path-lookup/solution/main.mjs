import { readFileSync } from 'node:fs';
import { formatJson, parseJson } from './json.mjs';

const isQuote = (character) => character === '"' || character === "'";

function toElement(piece) {
  if (/^-?\d+$/.test(piece)) return BigInt(piece);
  return isQuote(piece[0]) && piece.at(-1) === piece[0] ? piece.slice(1, -1) : piece;
}

function parsePath(path) {
  const steps = [];
  let piece = '';
  let state = 'none';

  function endPiece() {
    if (piece && !piece.startsWith('__')) {
      steps.push({ action: state === 'dot' ? 'GETATTR' : 'GET', element: toElement(piece) });
    }
    piece = '';
  }

  for (const token of path.slice('root'.length).match(/"[^"]*"?|'[^']*'?|[^]/g) ?? []) {
    if ((token === '[' || token === '.') && state !== 'bracket') {
      if (state === 'dot') endPiece();
      piece = '';
      state = token === '[' ? 'bracket' : 'dot';
    } else if (token === ']') {
      endPiece();
      state = 'none';
    } else {
      piece += token;
      if (isQuote(token[0])) endPiece();
    }
  }
  endPiece();
  return steps;
}

function lookUp(document, steps) {
  let value = document;
  for (const { action, element } of steps) {
    const isText = typeof element === 'string';
    if (isText && element.startsWith('__') && element.endsWith('__')) return 'error: ValueError';
    if (action === 'GETATTR') return 'error: AttributeError';
    if (value instanceof Map) {
      if (!value.has(element)) return 'error: KeyError';
      value = value.get(element);
    } else if (!isText && (Array.isArray(value) || typeof value === 'string')) {
      value = value.at(Number(element));
      if (value === undefined) return 'error: IndexError';
    } else {
      return 'error: TypeError';
    }
  }
  return formatJson(value);
}

const document = parseJson(readFileSync(0, 'utf8'));
for (const path of process.argv.slice(2)) {
  const steps = parsePath(path);
  console.log(`path:${steps.map(({ action, element }) => ` ${action}:${formatJson(element)}`).join('')}`);
  console.log(lookUp(document, steps));
}
