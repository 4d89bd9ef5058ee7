/** A value as Python's `json` reads it: an `int` is a bigint, a `float` a number, and a `dict` keeps its order. */
export type PythonValue = null | boolean | bigint | number | string | PythonValue[] | Map<string, PythonValue>;

const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s"[\]{},:]+/g;

const WORDS = new Map<string, PythonValue>([
  ['null', null],
  ['true', true],
  ['false', false],
  ['NaN', NaN],
  ['Infinity', Infinity],
  ['-Infinity', -Infinity],
]);

/** Takes one value off the end of tokens that are in reverse order and known to be valid. */
function takeValue(tokens: string[]): PythonValue {
  const token = tokens.pop() ?? '';
  if (token === '[' || token === '{') {
    const items: PythonValue[] = [];
    while (tokens.at(-1) !== ']' && tokens.at(-1) !== '}') items.push(takeValue(tokens));
    tokens.pop();
    if (token === '[') return items;
    return new Map(items.flatMap((key, at) => (at % 2 === 0 ? [[key as string, items[at + 1] ?? null] as const] : [])));
  }
  if (token.startsWith('"')) return JSON.parse(token) as string;
  const word = WORDS.get(token);
  if (word !== undefined) return word;
  return /^-?\d+$/.test(token) ? BigInt(token) : Number(token);
}

/**
 * As `json.loads`; `undefined` where that would raise. `JSON.parse` checks the syntax, but its values will not do:
 * it merges `3` with `3.0`, rounds big integers and moves integer-like keys to the front.
 */
export function loads(text: string): PythonValue | undefined {
  try {
    JSON.parse(text.replace(TOKENS, (token) => (WORDS.has(token) ? 'null' : token)));
    return takeValue([...(text.match(TOKENS) ?? [])].reverse());
  } catch {
    return undefined;
  }
}
