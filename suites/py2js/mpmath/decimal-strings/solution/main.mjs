import { Rational } from './rational.mjs';
import { binaryExponent, roundToInteger, roundToPrecision } from './rounding.mjs';

const BITS_PER_DIGIT = 3.3219280948873626;
const SPECIAL_VALUES = ['inf', '-inf', 'nan'];

/** Gives the leading digits of a positive value, and the decimal exponent of the first one. */
function leadingDigits(magnitude, count) {
  const bits = Math.max(Math.floor((count + 10) * BITS_PER_DIGIT) + 10 - binaryExponent(magnitude), 0);
  const places = Math.floor(bits / BITS_PER_DIGIT + 0.5);
  const expansion = (magnitude.scaled(2n, bits).truncated() * 10n ** BigInt(places)) >> BigInt(bits);
  const { length } = String(expansion);
  const digits = String(roundToInteger(new Rational(expansion).scaled(10n, count - length)));
  return { digits: digits.slice(0, count), exponent: length - places - 1 + (digits.length - count) };
}

function placePoint(digits, exponent) {
  if (exponent < 0) return ['0', '0'.repeat(-exponent - 1) + digits];
  return [digits.slice(0, exponent + 1).padEnd(exponent + 1, '0'), digits.slice(exponent + 1)];
}

function format(value, count, style = {}) {
  const { low = Math.min(-Math.floor(count / 3), -5), high = count, stripsZeros = true, showsExponent = false } = style;
  if (typeof value === 'string') return value;
  if (value.sign === 0) return showsExponent ? '0.0e+0' : '0.0';
  const { digits, exponent } = leadingDigits(value.abs(), count);
  const shownExponent = low < exponent && exponent < high ? 0 : exponent;
  const [whole, decimals] = placePoint(digits, exponent - shownExponent);
  const shownDecimals = stripsZeros ? decimals.replace(/0+$/, '') || '0' : decimals;
  const suffix = shownExponent !== 0 || showsExponent ? `e${shownExponent < 0 ? '' : '+'}${shownExponent}` : '';
  return `${value.sign < 0 ? '-' : ''}${whole}.${shownDecimals}${suffix}`;
}

const STYLES = [{}, { stripsZeros: false }, { low: 0, high: 0, showsExponent: true }, { low: -30, high: 30 }];

/** Respells a number without `+`, without a bare point and in base ten. */
function plainSpelling(written) {
  return written
    .trim()
    .toLowerCase()
    .replace(/^(-?)(0b[01]+|0o[0-7]+|0x[\da-f]+)$/, (_, sign, digits) => sign + BigInt(digits))
    .replace(/^\.(?=\d)/, '0.')
    .replace(/^([-+]?\d+)\.(?=e|$)/, '$1')
    .replace(/^\+(?=\d|inf)|(?<=e)\+(?=\d)/g, '');
}

const [decimalPlaces, written, ...counts] = process.argv.slice(2);
const text = plainSpelling(written);
const isSpecial = SPECIAL_VALUES.includes(text);
if (!isSpecial && !/^-?\d+(?:\/\d+|(?:\.\d+)?(?:e-?\d+)?)$/.test(text)) {
  console.log('error: ValueError');
} else if (/\/0+$/.test(text)) {
  console.log('error: ZeroDivisionError');
} else {
  const precision = Math.round((Number(decimalPlaces) + 1) * BITS_PER_DIGIT);
  const value = isSpecial ? text : roundToPrecision(Rational.parse(text), precision);
  console.log(`${precision} ${format(value, Number(decimalPlaces))}`);
  for (const count of counts) console.log(STYLES.map((style) => format(value, Number(count), style)).join(' '));
}
