// JSON as Python sees it: objects are ordered Maps, and floats differ from integers.

/** A number that was written with a point or an exponent. */
export class Float {
  constructor(text) {
    this.text = text;
  }

  valueOf() {
    return Number(this.text);
  }

  toString() {
    return this.text;
  }
}

export const isNumber = (value) => typeof value === 'number' || value instanceof Float;

/** Parses JSON text, and throws a SyntaxError if it is malformed. */
export function parseJson(text) {
  // The built-in parser vouches for the syntax, so the reader below can trust its tokens.
  JSON.parse(text);
  const tokens = text.match(/"(?:[^"\\]|\\.)*"|[[\]{}]|[\w.+-]+/g);
  let position = 0;

  function readValue() {
    const token = tokens[position++];
    if (token === '[') {
      const items = [];
      while (tokens[position] !== ']') items.push(readValue());
      position++;
      return items;
    }
    if (token === '{') {
      const members = new Map();
      while (tokens[position] !== '}') members.set(readValue(), readValue());
      position++;
      return members;
    }
    const value = JSON.parse(token);
    if (typeof value !== 'number') return value;
    if (/[.eE]/.test(token)) return new Float(token);
    return Number.isSafeInteger(value) ? value : BigInt(token);
  }

  return readValue();
}

const escapeUnit = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Writes a value as one line of ASCII JSON. */
export function writeJson(value, { compact = false, sortKeys = false } = {}) {
  const [comma, colon] = compact ? [',', ':'] : [', ', ': '];

  function write(item) {
    if (typeof item === 'string') return JSON.stringify(item).replace(/[^ -~]/g, escapeUnit);
    if (Array.isArray(item)) return `[${item.map(write).join(comma)}]`;
    if (!(item instanceof Map)) return String(item);
    const keys = [...item.keys()];
    if (sortKeys) keys.sort();
    return `{${keys.map((key) => write(key) + colon + write(item.get(key))).join(comma)}}`;
  }

  return write(value);
}

/** Shows a value as Python would. Strings must hold no backslash or control character. */
export function repr(value) {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return value.includes("'") ? `"${value}"` : `'${value}'`;
  if (Array.isArray(value)) return `[${value.map(repr).join(', ')}]`;
  if (value instanceof Map) {
    return `{${[...value].map(([key, member]) => `${repr(key)}: ${repr(member)}`).join(', ')}}`;
  }
  return String(value);
}
