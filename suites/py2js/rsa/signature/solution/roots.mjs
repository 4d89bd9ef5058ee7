// The constants of the SHA-2 family come from the roots of the first primes.

const PRIMES = [];
for (let candidate = 2n; PRIMES.length < 80; candidate++) {
  if (PRIMES.every((prime) => candidate % prime !== 0n)) PRIMES.push(candidate);
}

/** Gives the first 64 bits after the binary point of a root, by Newton's method. */
function rootBits(prime, degree) {
  const scaled = prime << (64n * degree);
  let root = prime << 64n;
  while (root ** degree > scaled) root = ((degree - 1n) * root + scaled / root ** (degree - 1n)) / degree;
  return BigInt.asUintN(64, root);
}

export const SQUARE_ROOTS = PRIMES.slice(0, 16).map((prime) => rootBits(prime, 2n));
export const CUBE_ROOTS = PRIMES.map((prime) => rootBits(prime, 3n));
