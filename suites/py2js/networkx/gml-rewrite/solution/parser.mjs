import { GmlError } from './error.mjs';
import { tokenize } from './tokens.mjs';

const NAMED_REALS = new Map([
  ['INF', Infinity],
  ['NAN', NaN],
]);

function unexpected({ kind, value, place }, expected) {
  const found = typeof value === 'string' ? `'${value}'` : (value ?? kind);
  return new GmlError(`expected ${expected}, found ${found} at ${place}`);
}

function readValue(tokens, key) {
  const token = tokens.next().value;
  if (token.kind === '[') return readMap(tokens, ']');
  if (token.kind === 'scalar' || (token.kind === 'word' && key === 'label')) return token.value;
  if (token.kind === 'word' && NAMED_REALS.has(token.value)) return NAMED_REALS.get(token.value);
  throw unexpected(token, "an int, float, string or '['");
}

function readMap(tokens, closer) {
  const map = new Map();
  let token;
  while ((token = tokens.next().value).kind === 'word') {
    const key = token.value;
    map.set(key, [...(map.get(key) ?? []), readValue(tokens, key)]);
  }
  if (token.kind !== closer) throw unexpected(token, closer === 'EOF' ? closer : `'${closer}'`);
  return map;
}

/** Reads the outer map. Each key of a map leads to the list of its values. */
export const parse = (text) => readMap(tokenize(text), 'EOF');
