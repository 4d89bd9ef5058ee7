const magnitudeOf = (integer) => (integer < 0n ? -integer : integer);

function gcd(first, second) {
  while (second !== 0n) [first, second] = [second, first % second];
  return first;
}

/** An exact fraction in lowest terms with a positive denominator. */
export class Rational {
  constructor(numerator, denominator = 1n) {
    const divisor = gcd(magnitudeOf(numerator), magnitudeOf(denominator)) * (denominator < 0n ? -1n : 1n);
    this.numerator = numerator / divisor;
    this.denominator = denominator / divisor;
  }

  /** Reads `N/D`, or a decimal with an optional exponent. */
  static parse(text) {
    if (text.includes('/')) return new Rational(...text.split('/').map(BigInt));
    const [mantissa, exponent = '0'] = text.split('e');
    const [whole, decimals = ''] = mantissa.split('.');
    return new Rational(BigInt(whole + decimals)).scaled(10n, Number(exponent) - decimals.length);
  }

  get sign() {
    return Math.sign(Number(this.numerator));
  }

  plus({ numerator, denominator }) {
    return new Rational(this.numerator * denominator + numerator * this.denominator, this.denominator * denominator);
  }

  minus(other) {
    return this.plus(other.negated());
  }

  times({ numerator, denominator }) {
    return new Rational(this.numerator * numerator, this.denominator * denominator);
  }

  over({ numerator, denominator }) {
    return new Rational(this.numerator * denominator, this.denominator * numerator);
  }

  /** Multiplies by an integer base to the given power. */
  scaled(base, exponent) {
    const power = new Rational(base ** BigInt(Math.abs(exponent)));
    return exponent < 0 ? this.over(power) : this.times(power);
  }

  negated() {
    return new Rational(-this.numerator, this.denominator);
  }

  abs() {
    return this.sign < 0 ? this.negated() : this;
  }

  truncated() {
    return this.numerator / this.denominator;
  }

  compare(other) {
    return this.minus(other).sign;
  }

  toString() {
    return this.denominator === 1n ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }
}

export const ZERO = new Rational(0n);
export const ONE = new Rational(1n);
