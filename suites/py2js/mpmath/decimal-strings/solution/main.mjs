import { bitLength, magnitude, number, parseDecimal, round } from './numbers.mjs';

const BITS_PER_DIGIT = 3.3219280948873626;

class Failure extends Error {}

function parseFinite(text) {
  const ratio = /^([+-]?\d+)\/(\d+)$/.exec(text);
  if (ratio) {
    if (BigInt(ratio[2]) === 0n) throw new Failure('ZeroDivisionError');
    return number(BigInt(ratio[1]), BigInt(ratio[2]));
  }
  const based = /^(-?)(0b[01]+|0o[0-7]+|0x[0-9a-f]+)$/.exec(text);
  if (based) return number(based[1] ? -BigInt(based[2]) : BigInt(based[2]));
  const decimal = parseDecimal(text);
  if (!decimal) throw new Failure('ValueError');
  return decimal;
}

function parseValue(text, precision) {
  if (/^(nan|[+-]?inf)$/.test(text)) return text.replace('+', '');
  return round(parseFinite(text), precision, 'n');
}

function significantDigits(value, count) {
  const binaryExponent = bitLength(value.top) + value.exponent;
  const fractionBits = Math.max(Math.floor((count + 10) * BITS_PER_DIGIT) + 10 - binaryExponent, 0);
  const fractionDigits = Math.floor(fractionBits / BITS_PER_DIGIT + 0.5);
  const fixed = magnitude(value.top) << BigInt(value.exponent + fractionBits);
  const expansion = String((fixed * 10n ** BigInt(fractionDigits)) >> BigInt(fractionBits));
  const kept = BigInt(expansion.slice(0, count));
  const dropped = expansion.slice(count);
  const goesUp = /^50*$/.test(dropped) ? kept % 2n === 1n : dropped[0] >= '5';
  const digits = String(goesUp ? kept + 1n : kept);
  const carry = digits.length - count;
  return { digits: digits.slice(0, count), exponent: expansion.length - fractionDigits - 1 + carry };
}

function format(value, count, style = {}) {
  const { low = Math.min(-Math.floor(count / 3), -5), high = count, strips = true, showsExponent = false } = style;
  if (typeof value === 'string') return value;
  if (value.top === 0n) return showsExponent ? '0.0e+0' : '0.0';
  const { digits, exponent } = significantDigits(value, count);
  const positional = low < exponent && exponent < high;
  const wholeLength = positional ? exponent + 1 : 1;
  const whole = wholeLength > 0 ? digits.slice(0, wholeLength).padEnd(wholeLength, '0') : '0';
  let decimals = wholeLength > 0 ? digits.slice(wholeLength) : '0'.repeat(-wholeLength) + digits;
  if (strips) decimals = decimals.replace(/0+$/, '') || '0';
  const shown = positional ? 0 : exponent;
  const suffix = shown !== 0 || showsExponent ? `e${shown < 0 ? '' : '+'}${shown}` : '';
  return `${value.top < 0n ? '-' : ''}${whole}.${decimals}${suffix}`;
}

const STYLES = [{}, { strips: false }, { low: 0, high: 0, showsExponent: true }, { low: -30, high: 30 }];

const [places, text, ...counts] = process.argv.slice(2);
const precision = Math.round((Number(places) + 1) * BITS_PER_DIGIT);
try {
  const value = parseValue(text.trim().toLowerCase(), precision);
  console.log(`${precision} ${format(value, Number(places))}`);
  for (const count of counts) console.log(STYLES.map((style) => format(value, Number(count), style)).join(' '));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.log(`error: ${error.message}`);
}
