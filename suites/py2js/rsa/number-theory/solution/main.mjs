import { RsaError, bitLength, byteLength, extendedGcd, inverse, reportingErrors, toHex } from './integers.mjs';

function chineseRemainder(...numbers) {
  const residues = numbers.filter((_, index) => index % 2 === 0);
  const moduli = numbers.filter((_, index) => index % 2 === 1);
  const product = moduli.reduce((total, modulus) => total * modulus);
  const terms = moduli.map(
    (modulus, index) => residues[index] * (product / modulus) * inverse(product / modulus, modulus),
  );
  return terms.reduce((total, term) => total + term) % product;
}

function describeBytes(number, fill) {
  if (number < 0n) throw new RsaError(`Number must be an unsigned integer: ${number}`);
  const needed = byteLength(number);
  const width = Number(fill) || needed;
  if (needed > width) throw new RsaError('int too big to convert');
  return `${toHex(number, width)} bits=${bitLength(number)} bytes=${needed}`;
}

const COMMANDS = {
  gcd: (first, second) => `(${extendedGcd(first, second).join(', ')})`,
  inverse,
  crt: chineseRemainder,
  bytes: describeBytes,
};

const [command, ...numbers] = process.argv.slice(2);
reportingErrors(() => console.log(String(COMMANDS[command](...numbers.map(BigInt)))));
