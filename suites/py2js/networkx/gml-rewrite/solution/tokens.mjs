import { GmlError } from './error.mjs';

const ENTITIES = { amp: '&', quot: '"', lt: '<', gt: '>', eacute: 'é' };

function unescape(text) {
  return text.replace(/&(?:#(\d+|x[\da-fA-F]+)|(amp|quot|lt|gt|eacute));/g, (_, code, name) =>
    name ? ENTITIES[name] : String.fromCodePoint(Number(`0${code}`)),
  );
}

const FORMS = [
  { kind: 'blank', pattern: /^([ \t]+|#.*)/, read: String },
  { kind: 'word', pattern: /^[a-z]\w*/i, read: String },
  {
    kind: 'scalar',
    pattern: /^[+-]?(\d+\.\d*|\.\d+|INF)([eE][+-]?\d+)?/,
    read: (text) => Number(text.replace('INF', 'Infinity')),
  },
  { kind: 'scalar', pattern: /^[+-]?\d+/, read: BigInt },
  { kind: 'scalar', pattern: /^"[^"]*"/, read: (text) => unescape(text.slice(1, -1)) },
  { kind: '[', pattern: /^\[/, read: String },
  { kind: ']', pattern: /^\]/, read: String },
];

/** Yields `{ kind, value, place }`, ending with the kind `EOF`. Integers are bigints and reals are numbers. */
export function* tokenize(text) {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  for (const [index, line] of lines.entries()) {
    for (let column = 0; column < line.length;) {
      const rest = line.slice(column);
      const place = `(${index + 1}, ${column + 1})`;
      const form = FORMS.find(({ pattern }) => pattern.test(rest));
      if (!form) throw new GmlError(`cannot tokenize ${rest} at ${place}`);
      const [match] = form.pattern.exec(rest);
      if (form.kind !== 'blank') yield { kind: form.kind, value: form.read(match), place };
      column += match.length;
    }
  }
  yield { kind: 'EOF', place: `(${lines.length + 1}, 1)` };
}
