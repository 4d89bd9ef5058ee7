import { compareValues } from '../cells.mjs';

const unicodeEscape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Returns a function that encodes scalars, arrays and Maps with the settings of Python's `json.dumps`. */
function createEncoder({ indent = 4, separators = [',', ': '], sort_keys = true, ensure_ascii = true }) {
  const [itemSeparator, keySeparator] = separators;
  const indentUnit = typeof indent === 'number' ? ' '.repeat(indent) : indent;
  const lineBreak = (depth) => (indentUnit === null ? '' : `\n${indentUnit.repeat(depth)}`);

  function enclose([open, close], items, depth) {
    if (items.length === 0) return open + close;
    return open + items.map((item) => lineBreak(depth + 1) + item).join(itemSeparator) + lineBreak(depth) + close;
  }

  return function encode(value, depth = 0) {
    if (Array.isArray(value))
      return enclose(
        '[]',
        value.map((item) => encode(item, depth + 1)),
        depth,
      );
    if (value instanceof Map) {
      const keys = sort_keys ? [...value.keys()].sort(compareValues) : [...value.keys()];
      return enclose(
        '{}',
        keys.map((key) => encode(key) + keySeparator + encode(value.get(key), depth + 1)),
        depth,
      );
    }
    if (typeof value !== 'string') return String(value);
    const quoted = JSON.stringify(value);
    return ensure_ascii ? quoted.replace(/[^ -~]/g, unicodeEscape) : quoted;
  };
}

export function renderJson({ options, names, rows }) {
  const objects = rows.map((row) => new Map(names.map((name, index) => [name, row.cells[index]])));
  return createEncoder(options)(options.header ? [names, ...objects] : objects);
}
