// The modes are n (nearest), f (floor), c (ceiling), d (towards zero) and u (away from zero).
import { Rational } from './rational.mjs';

const bitLength = (integer) => integer.toString(2).length;

/** Gives the exponent of the least power of two that is above the magnitude of a non-zero value. */
export function binaryExponent(value) {
  const { numerator, denominator } = value.abs();
  const estimate = bitLength(numerator) - bitLength(denominator);
  return value.scaled(2n, -estimate).truncated() === 0n ? estimate : estimate + 1;
}

export function roundToInteger(value, mode = 'n') {
  const truncated = value.truncated();
  const { numerator, denominator } = value.abs();
  const remainder = numerator % denominator;
  if (remainder === 0n) return truncated;
  const movesAway = {
    n: 2n * remainder > denominator || (2n * remainder === denominator && truncated % 2n !== 0n),
    f: value.sign < 0,
    c: value.sign > 0,
    d: false,
    u: true,
  }[mode];
  return movesAway ? truncated + BigInt(value.sign) : truncated;
}

export function roundToPrecision(value, precision, mode = 'n') {
  if (value.sign === 0) return value;
  const shift = precision - binaryExponent(value);
  return new Rational(roundToInteger(value.scaled(2n, shift), mode)).scaled(2n, -shift);
}

function integerSquareRoot(integer) {
  let root = 1n << BigInt(Math.ceil(bitLength(integer) / 2));
  while (root * root > integer) root = (root + integer / root) / 2n;
  return root;
}

/** Gives a value that rounds to the precision, in every mode, just as the true square root does. */
export function squareRootForRounding(value, precision) {
  if (value.sign === 0) return value;
  const shift = precision + 3 - Math.floor(binaryExponent(value) / 2);
  const square = value.scaled(4n, shift);
  const root = integerSquareRoot(square.truncated());
  const isExact = square.compare(new Rational(root * root)) === 0;
  return new Rational(2n * root + (isExact ? 0n : 1n), 2n).scaled(2n, -shift);
}
