import type { Random } from './random.ts';

/** A decimal number that is not part of a word. */
export const NUMBER = /(?<![\w.])-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?(?!\w)/g;

const EDGES = [7n, 8n, 15n, 16n, 31n, 32n, 53n, 63n, 64n].map((bits) => 2n ** bits);

/** Where languages round, or change between plain and exponent notation. */
const FRACTIONS = '0.0 -0.0 1.0 0.1 0.5 1.5 2.5 -2.5 2.675 0.0001 0.00001 1e-7 1e15 1e16 1e21 1e308 5e-324'.split(' ');

function mutateInteger(value: bigint, random: Random): bigint {
  const step = BigInt(random.below(3) - 1);
  return random.pick<() => bigint>([
    () => value + 1n,
    () => value - 1n,
    () => step,
    () => -value,
    () => value * BigInt(random.pick([2, 10, 1000])),
    () => value / 2n,
    () => BigInt(random.below(20)),
    () => BigInt(random.below(1000)),
    () => (random.pick(EDGES) + step) * (random.oneIn(4) ? -1n : 1n),
  ])();
}

/** Another number. An integer nearly always stays one. */
export function mutateNumber(text: string, random: Random): string {
  const isInteger = /^-?\d+$/.test(text);
  if (isInteger && !random.oneIn(12)) return String(mutateInteger(BigInt(text), random));
  const scaled = Number(text) * random.pick([-1, 1 / 3, 0.1, 10, 1e-6, 1e12]);
  return random.oneIn(2) || !Number.isFinite(scaled) ? random.pick(FRACTIONS) : String(scaled);
}
