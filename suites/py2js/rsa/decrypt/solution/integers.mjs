export class RsaError extends Error {}

/** Runs an action, and prints the error line if it fails with an RsaError. */
export function reportingErrors(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof RsaError)) throw error;
    console.log(`error: ${error.message}`);
  }
}

export const bitLength = (integer) => (integer === 0n ? 0 : integer.toString(2).length);
export const byteLength = (integer) => Math.max(Math.ceil(bitLength(integer) / 8), 1);
export const fromHex = (hex) => BigInt(`0x0${hex}`);
export const toHex = (integer, bytes) => integer.toString(16).padStart(2 * bytes, '0');

/** Gives the greatest common divisor and the two factors of the extended Euclidean algorithm. */
export function extendedGcd(first, second) {
  let row = [first, 1n, 0n];
  let nextRow = [second, 0n, 1n];
  while (nextRow[0] !== 0n) {
    const quotient = row[0] / nextRow[0];
    [row, nextRow] = [nextRow, row.map((entry, index) => entry - quotient * nextRow[index])];
  }
  const [divisor, firstFactor, secondFactor] = row;
  return [
    divisor,
    firstFactor < 0n ? firstFactor + second : firstFactor,
    secondFactor < 0n ? secondFactor + first : secondFactor,
  ];
}

export function inverse(value, modulus) {
  const [divisor, factor] = extendedGcd(value, modulus);
  if (divisor !== 1n) throw new RsaError(`${value} and ${modulus} are not relatively prime, divider=${divisor}`);
  return factor;
}

export function modularPower(base, exponent, modulus) {
  let result = 1n;
  for (const bit of exponent.toString(2)) result = (result * result * (bit === '1' ? base : 1n)) % modulus;
  return result;
}

export const totient = (p, q) => (p - 1n) * (q - 1n);
