export const abs = (integer) => (integer < 0n ? -integer : integer);

function gcd(first, second) {
  while (second !== 0n) [first, second] = [second, first % second];
  return first;
}

/** An exact fraction in lowest terms. The denominator must be positive. */
export class Fraction {
  constructor(numerator, denominator = 1n) {
    const divisor = gcd(abs(numerator), denominator);
    this.numerator = numerator / divisor;
    this.denominator = denominator / divisor;
  }

  minus(other) {
    return new Fraction(
      this.numerator * other.denominator - other.numerator * this.denominator,
      this.denominator * other.denominator,
    );
  }

  abs() {
    return new Fraction(abs(this.numerator), this.denominator);
  }

  timesPowerOfTen(exponent) {
    const power = 10n ** BigInt(Math.abs(exponent));
    return exponent < 0
      ? new Fraction(this.numerator, this.denominator * power)
      : new Fraction(this.numerator * power, this.denominator);
  }

  /** Returns -1, 0 or 1 as this fraction is below, equal to or above the other. */
  compare(other) {
    return Math.sign(Number(this.minus(other).numerator));
  }

  floor() {
    const quotient = this.numerator / this.denominator;
    return this.numerator % this.denominator < 0n ? quotient - 1n : quotient;
  }

  /** Rounds to the nearest integer, with ties to even. */
  round() {
    const floor = this.floor();
    const excess = 2n * (this.numerator - floor * this.denominator) - this.denominator;
    return excess > 0n || (excess === 0n && floor % 2n !== 0n) ? floor + 1n : floor;
  }

  toString() {
    return this.denominator === 1n ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }
}

/** A bad literal. The message is the name of the matching Python exception. */
export class LiteralError extends Error {}

const RATIO = /^([+-]?\d+)\s*\/\s*(\d+)$/;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;

export function parseFraction(literal) {
  const text = literal.trim().replace(/(?<=\d)_(?=\d)/g, '');
  const ratio = RATIO.exec(text);
  if (ratio) {
    const [numerator, denominator] = ratio.slice(1).map(BigInt);
    if (denominator === 0n) throw new LiteralError('ZeroDivisionError');
    return new Fraction(numerator, denominator);
  }
  const decimal = DECIMAL.exec(text);
  if (!decimal) throw new LiteralError('ValueError');
  const [, sign, whole, decimals = '', exponent = '0'] = decimal;
  return new Fraction(BigInt(sign + whole + decimals)).timesPowerOfTen(Number(exponent) - decimals.length);
}
