import type { PythonValue } from './python-json.ts';

const ESCAPES: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };
const UNESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\\': '\\', "'": "'", '"': '"' };

/** The backslash, and all that `str.isprintable` refuses. */
const NEEDS_ESCAPE = /[\\\p{C}]|(?! )\p{Z}/gu;

/** Both languages print the shortest digits that read back the same; they differ in when and how to use an exponent. */
function floatRepr(value: number): string {
  if (Number.isNaN(value)) return 'nan';
  if (value < 0 || Object.is(value, -0)) return `-${floatRepr(-value)}`;
  if (value === Infinity) return 'inf';
  if (value !== 0 && (value < 1e-4 || value >= 1e16)) return value.toExponential().replace(/(?<=e[+-])\d$/, '0$&');
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

function escape(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const [letter, digits] = code < 0x100 ? ['x', 2] : code < 0x10000 ? ['u', 4] : ['U', 8];
  return ESCAPES[character] ?? `\\${letter}${code.toString(16).padStart(digits, '0')}`;
}

function stringRepr(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  return quote + text.replace(NEEDS_ESCAPE, escape).replaceAll(quote, `\\${quote}`) + quote;
}

export function repr(value: PythonValue): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'number') return floatRepr(value);
  if (typeof value === 'string') return stringRepr(value);
  if (Array.isArray(value)) return `[${value.map(repr).join(', ')}]`;
  return `{${[...value].map(([key, entry]) => `${repr(key)}: ${repr(entry)}`).join(', ')}}`;
}

export function str(value: PythonValue): string {
  return typeof value === 'string' ? value : repr(value);
}

/** The `str` of the value that has this `repr`. The two differ only for a string. */
export function strOfRepr(text: string): string {
  const body = /^(['"])(.*)\1$/s.exec(text)?.[2];
  if (body === undefined) return text;
  return body.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/gs, (whole, code: string) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (UNESCAPES[code] ?? whole),
  );
}
