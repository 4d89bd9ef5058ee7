const byKey = (a, b) => Buffer.compare(Buffer.from(a.key), Buffer.from(b.key));

/**
 * Reads valid JSON, keeping the spelling of numbers. A node is a string, `{ literal }`, or `{ brackets, entries }`
 * whose entries are `{ value }` in an array and `{ key, value }`, sorted by key, in an object.
 */
export function parseJson(text) {
  const tokens = text.match(/"(\\.|[^"\\])*"|[[\]{}]|[\w.+-]+/g).reverse();

  function entriesUntil(closer, readEntry) {
    const entries = [];
    while (tokens.at(-1) !== closer) entries.push(readEntry());
    tokens.pop();
    return entries;
  }

  function read() {
    const token = tokens.pop();
    if (token === '[') return { brackets: '[]', entries: entriesUntil(']', () => ({ value: read() })) };
    if (token === '{') {
      return { brackets: '{}', entries: entriesUntil('}', () => ({ key: read(), value: read() })).sort(byKey) };
    }
    return token.startsWith('"') ? JSON.parse(token) : { literal: token };
  }

  return read();
}
