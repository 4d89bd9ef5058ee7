const TOKEN = /"(?:[^"\\]|\\.)*"|[[\]{}]|[^\s,:[\]{}]+/g;

const exactNumber = (text) => (/^-?\d+$/.test(text) ? BigInt(text) : Number(text));

// Objects become Maps and integers BigInts because JSON.parse reorders digit keys and rounds large integers.
export function parseJson(text, readNumber = exactNumber) {
  // The built-in parser runs first because the tokens below assume valid syntax.
  JSON.parse(text);
  const tokens = text.match(TOKEN);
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
    return /^[-\d]/.test(token) ? readNumber(token) : JSON.parse(token);
  }

  return readValue();
}

const escapeUnit = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

export function formatJson(value, comma = ', ', colon = ': ') {
  const format = (item) => formatJson(item, comma, colon);
  if (typeof value === 'string') return JSON.stringify(value).replace(/[^ -~]/g, escapeUnit);
  if (Array.isArray(value)) return `[${value.map(format).join(comma)}]`;
  if (value instanceof Map) {
    return `{${[...value].map(([key, item]) => format(key) + colon + format(item)).join(comma)}}`;
  }
  return String(value);
}
