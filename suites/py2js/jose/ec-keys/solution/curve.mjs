// The curve P-256. A point is an object with x and y, and the neutral point is null.

const PRIME = 0xffffffff00000001000000000000000000000000ffffffffffffffffffffffffn;
const COEFFICIENT = 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn;
const ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;
export const BASE_POINT = {
  x: 0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
  y: 0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
};

const reduce = (value, modulus = PRIME) => ((value % modulus) + modulus) % modulus;

function invert(value, modulus = PRIME) {
  let [remainder, nextRemainder] = [modulus, reduce(value, modulus)];
  let [factor, nextFactor] = [0n, 1n];
  while (nextRemainder !== 0n) {
    const quotient = remainder / nextRemainder;
    [remainder, nextRemainder] = [nextRemainder, remainder - quotient * nextRemainder];
    [factor, nextFactor] = [nextFactor, factor - quotient * nextFactor];
  }
  return reduce(factor, modulus);
}

function add(first, second) {
  if (first === null || second === null) return first ?? second;
  if (first.x === second.x && reduce(first.y + second.y) === 0n) return null;
  const slope =
    first.x === second.x
      ? reduce((3n * first.x ** 2n - 3n) * invert(2n * first.y))
      : reduce((second.y - first.y) * invert(second.x - first.x));
  const x = reduce(slope ** 2n - first.x - second.x);
  return { x, y: reduce(slope * (first.x - x) - first.y) };
}

export function multiply(scalar, point) {
  let product = null;
  for (const bit of scalar.toString(2)) {
    product = add(product, product);
    if (bit === '1') product = add(product, point);
  }
  return product;
}

export const isOnCurve = ({ x, y }) => reduce(x ** 3n - 3n * x + COEFFICIENT - y ** 2n) === 0n;

export function verify(point, digest, r, s) {
  if ([r, s].some((part) => part < 1n || part >= ORDER)) return false;
  const inverse = invert(s, ORDER);
  const sum = add(multiply((digest * inverse) % ORDER, BASE_POINT), multiply((r * inverse) % ORDER, point));
  return sum !== null && sum.x % ORDER === r;
}
