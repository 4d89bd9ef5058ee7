import { RsaError, bitLength, extendedGcd, inverse, reportingErrors, totient } from './integers.mjs';

const [bits, exponentText, mode, ...supply] = process.argv.slice(2);
const exponent = BigInt(exponentText);
const halfBits = Math.floor(Number(bits) / 2);
const spread = Math.floor(halfBits / 16);

function askFor(width) {
  if (supply.length === 0) throw new RsaError('out of primes');
  const prime = BigInt(supply.shift());
  console.log(`asked for ${width} bits, given ${prime}`);
  return prime;
}

const isAcceptable = ([p, q]) => p !== q && (mode !== 'accurate' || bitLength(p * q) === 2 * halfBits);

/** Chooses two primes, and gives the larger one first. */
function choosePair() {
  const widths = [halfBits + spread, halfBits - spread];
  const pair = widths.map(askFor);
  for (let turn = 1; !isAcceptable(pair); turn = 1 - turn) pair[turn] = askFor(widths[turn]);
  return pair[0] > pair[1] ? pair : pair.reverse();
}

reportingErrors(() => {
  let [p, q] = choosePair();
  while (extendedGcd(exponent, totient(p, q))[0] !== 1n) [p, q] = choosePair();
  const secret = inverse(exponent, totient(p, q));
  console.log(`PrivateKey(${p * q}, ${exponent}, ${secret}, ${p}, ${q})`);
  console.log(`exp1=${secret % (p - 1n)} exp2=${secret % (q - 1n)} coef=${inverse(q, p)}`);
});
