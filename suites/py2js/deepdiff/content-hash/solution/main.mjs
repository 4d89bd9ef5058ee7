import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Float, parseJson } from './json.mjs';

const [digitsArgument, ...flagList] = process.argv.slice(2);
const flags = new Set(flagList);
const defaultPlaces = flags.has('numeric') ? 12 : null;
const places = digitsArgument === 'all' ? defaultPlaces : Number(digitsArgument);

const foldCase = (text) => (flags.has('nocase') ? text.toLowerCase() : text);

/** Writes a multiple of one eighth, rounding ties to even. */
function numberText(number) {
  if (places === null) return String(number);
  const eighths = BigInt(Math.abs(Number(number)) * 8) * 10n ** BigInt(places);
  const remainder = eighths % 8n;
  let units = eighths / 8n;
  if (remainder > 4n || (remainder === 4n && units % 2n === 1n)) units++;
  const sign = number < 0 && units !== 0n ? '-' : '';
  const digits = String(units).padStart(places + 1, '0');
  return sign + (places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`);
}

function describeArray(items, codeOf) {
  const counts = new Map();
  for (const code of items.map(codeOf)) counts.set(code, (counts.get(code) ?? 0) + 1);
  const entries = [...counts].map(([code, count]) => (flags.has('repeats') ? `${code}|${count}` : code));
  if (!flags.has('ordered')) entries.sort();
  return `list:${entries.join(',')}`;
}

function describe(value, codeOf) {
  if (value === null) return 'NONE';
  if (typeof value === 'boolean') return `bool:${value}`;
  if (typeof value === 'string') return `str:${foldCase(value)}`;
  if (Array.isArray(value)) return describeArray(value, codeOf);
  if (value instanceof Map) {
    const entries = [...value]
      .filter(([key]) => !key.startsWith('__'))
      .map(([key, member]) => `${codeOf(key)}:${codeOf(member)}`);
    return `dict:{${entries.sort().join(';')}}`;
  }
  const type = value instanceof Float ? 'float' : 'int';
  return `${flags.has('numeric') ? 'number' : type}:${numberText(value)}`;
}

function plainCode(value) {
  return describe(value, plainCode);
}

function hashedCode(value) {
  const description = describe(value, hashedCode);
  const text = typeof value === 'string' ? description : foldCase(`str:${description}`);
  return createHash('sha256').update(text).digest('hex');
}

if (places < 0) {
  console.log('error: significant_digits must be None or a non-negative integer');
} else {
  const value = parseJson(readFileSync(0, 'utf8'));
  console.log(plainCode(value));
  console.log(hashedCode(value));
}
