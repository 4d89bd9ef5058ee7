const GUARD_BITS = 400;

export const magnitude = (integer) => (integer < 0n ? -integer : integer);
export const bitLength = (integer) => (integer === 0n ? 0 : magnitude(integer).toString(2).length);

// The power of two is kept apart from top / bottom because exponents are unbounded.
export function number(top, bottom = 1n, exponent = 0) {
  if (top === 0n) return { top, bottom: 1n, exponent: 0 };
  return bottom < 0n ? { top: -top, bottom: -bottom, exponent } : { top, bottom, exponent };
}

export const sign = ({ top }) => (top > 0n) - (top < 0n);
export const negate = (value) => ({ ...value, top: -value.top });
export const multiply = (a, b) => number(a.top * b.top, a.bottom * b.bottom, a.exponent + b.exponent);
export const divide = (a, b) => number(a.top * b.bottom, a.bottom * b.top, a.exponent - b.exponent);

export function add(a, b) {
  if (a.top === 0n) return b;
  if (b.top === 0n) return a;
  if (a.exponent < b.exponent) return add(b, a);
  // The shift is capped because a term that far below the other affects rounding only through its sign.
  const shift = Math.min(a.exponent - b.exponent, bitLength(b.top) + bitLength(a.bottom) + GUARD_BITS);
  return number(((a.top * b.bottom) << BigInt(shift)) + b.top * a.bottom, a.bottom * b.bottom, a.exponent - shift);
}

export const subtract = (a, b) => add(a, negate(b));

function integerRoot(integer) {
  let root = 1n << BigInt(Math.ceil(bitLength(integer) / 2));
  while (root * root > integer) root = (root + integer / root) >> 1n;
  return root;
}

// An inexact root gets one extra set bit because it then rounds as the true root does.
export function squareRoot({ top, exponent }) {
  const shift = 2 * GUARD_BITS + Math.abs(exponent % 2);
  const scaled = top << BigInt(shift);
  const root = integerRoot(scaled);
  return number(2n * root + (root * root === scaled ? 0n : 1n), 1n, (exponent - shift) / 2 - 1);
}

function scaledDivision(top, bottom, shift) {
  const [dividend, divisor] = shift >= 0 ? [top << BigInt(shift), bottom] : [top, bottom << BigInt(-shift)];
  return { quotient: dividend / divisor, rest: dividend % divisor, divisor };
}

export function round(value, precision, mode) {
  if (value.top === 0n) return value;
  const negative = value.top < 0n;
  const top = magnitude(value.top);
  let shift = precision - bitLength(top) + bitLength(value.bottom);
  if (bitLength(scaledDivision(top, value.bottom, shift).quotient) > precision) shift--;
  const { quotient, rest, divisor } = scaledDivision(top, value.bottom, shift);
  const nearestIsAbove = 2n * rest > divisor || (2n * rest === divisor && quotient % 2n === 1n);
  const goesAway = { n: nearestIsAbove, f: negative, c: !negative, d: false, u: true }[mode];
  const rounded = rest !== 0n && goesAway ? quotient + 1n : quotient;
  return number(negative ? -rounded : rounded, 1n, value.exponent - shift);
}

export function parseDecimal(text) {
  const match = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(text);
  if (!match) return null;
  const [, signText, whole, decimals = '', exponentText = '0'] = match;
  const digits = BigInt(signText + whole + decimals);
  if (digits === 0n) return number(0n);
  const exponent = Number(exponentText) - decimals.length;
  const fives = 5n ** BigInt(Math.abs(exponent));
  return exponent < 0 ? number(digits, fives, exponent) : number(digits * fives, 1n, exponent);
}

export function formatRounded({ top, exponent }) {
  while (exponent < 0 && top % 2n === 0n) {
    top /= 2n;
    exponent++;
  }
  return exponent < 0 ? `${top}/${1n << BigInt(-exponent)}` : `${top << BigInt(exponent)}`;
}
