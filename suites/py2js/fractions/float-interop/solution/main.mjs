import { Fraction, abs, parseFraction } from './fraction.mjs';

const HASH_MODULUS = 2n ** 61n - 1n;
const SMALLEST_EXPONENT = -1074;

const bitLength = (integer) => integer.toString(2).length;

function timesPowerOfTwo({ numerator, denominator }, exponent) {
  return exponent < 0
    ? new Fraction(numerator, denominator << BigInt(-exponent))
    : new Fraction(numerator << BigInt(exponent), denominator);
}

function toDouble(fraction) {
  const magnitude = fraction.abs();
  let exponent = bitLength(magnitude.numerator) - bitLength(magnitude.denominator) - 53;
  if (bitLength(timesPowerOfTwo(magnitude, -exponent).floor()) > 53) exponent++;
  exponent = Math.max(exponent, SMALLEST_EXPONENT);
  const significand = timesPowerOfTwo(magnitude, -exponent).round();
  // A carry out of the significand lands in the exponent field, which is where it belongs.
  const view = new DataView(new ArrayBuffer(8));
  view.setBigUint64(0, (BigInt(exponent - SMALLEST_EXPONENT) << 52n) + significand);
  return significand === 0n ? 0 : view.getFloat64(0) * (fraction.numerator < 0n ? -1 : 1);
}

function fromDouble(double) {
  let scaled = double;
  let denominator = 1n;
  while (!Number.isInteger(scaled)) {
    scaled *= 2;
    denominator *= 2n;
  }
  return new Fraction(BigInt(scaled), denominator);
}

/** Inverts a number modulo the prime of the hash by Fermat's little theorem. */
function modularInverse(integer) {
  let result = 1n;
  for (const bit of (HASH_MODULUS - 2n).toString(2)) {
    result = (result * result * (bit === '1' ? integer : 1n)) % HASH_MODULUS;
  }
  return result;
}

function hash({ numerator, denominator }) {
  const magnitude =
    denominator % HASH_MODULUS === 0n ? 314159n : (abs(numerator) * modularInverse(denominator)) % HASH_MODULUS;
  const signed = numerator < 0n ? -magnitude : magnitude;
  return signed === -1n ? -2n : signed;
}

function showDouble(double) {
  if (Number.isNaN(double)) return 'nan';
  if (double < 0 || Object.is(double, -0)) return `-${showDouble(-double)}`;
  if (double === Infinity) return 'inf';
  const scientific = double.toExponential();
  const exponent = Number(scientific.split('e')[1]);
  if (exponent < -4 || exponent > 15) return scientific.replace(/(?<=[+-])\d$/, '0$&');
  return Number.isInteger(double) ? `${double}.0` : `${double}`;
}

const exact = parseFraction(process.argv[2]);
const double = Number(process.argv[3].replace('inf', 'Infinity'));
const rounded = toDouble(exact);
const ratio = Number.isFinite(double) ? fromDouble(double) : null;
const order = ratio ? exact.compare(ratio) : -double;

console.log(`float: ${showDouble(rounded)}`);
console.log(`hash: ${hash(exact)}`);
console.log(`order: ${[order < 0, order === 0, order > 0].map((holds) => (holds ? 'True' : 'False')).join(' ')}`);
console.log(`mixed: ${[rounded + double, double - rounded, rounded * double].map(showDouble).join(' ')}`);
if (ratio) {
  console.log(`ratio: ${ratio}`);
  console.log(`hash: ${hash(ratio)}`);
  console.log(`gap: ${showDouble(toDouble(exact.minus(ratio)))}`);
} else {
  console.log(`error: cannot convert ${Math.abs(double)} to integer ratio`);
}
