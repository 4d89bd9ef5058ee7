import type { Random } from './random.ts';

/** Lengths at which blocks, buffers and length prefixes tend to change, and their neighbours. */
const EDGE_LENGTHS = [4, 8, 16, 32, 64, 128, 256].flatMap((length) => [length - 1, length, length + 1]);

/** One edit of a list of anything: characters, bytes, tokens, lines, arguments. `spare` offers items to bring in. */
export function mutateSequence<T>(items: readonly T[], spare: readonly T[], random: Random): T[] {
  const pool = [...items, ...spare];
  if (pool.length === 0) return [];
  const drawn = (count: number): T[] => Array.from({ length: count }, () => random.pick(pool));
  const at = random.below(items.length + 1);
  const span = 1 + random.below(random.pick([1, 2, 4, Math.max(1, items.length)]));
  const from = random.below(spare.length);
  return random.pick<() => T[]>([
    () => items.toSpliced(at, span),
    () => items.slice(0, at),
    () => items.toSpliced(at, 0, ...items.slice(at, at + span)),
    () => items.toSpliced(at, 0, ...drawn(Math.min(span, 4))),
    () => items.map((item, index) => (index === at % items.length ? random.pick(pool) : item)),
    () => items.toSpliced(at, 2, ...items.slice(at, at + 2).reverse()),
    () => [...items.slice(0, at), ...spare.slice(from)],
    () => items.toSpliced(at, 0, ...spare.slice(from, from + span)),
  ])();
}

/** The same items, cut or repeated to a length that is likely to matter. */
export function resize<T>(items: readonly T[], random: Random): T[] {
  if (items.length === 0) return [];
  const length = random.oneIn(3) ? random.below(40) : random.pick(EDGE_LENGTHS);
  return Array.from({ length }, (_, index) => items[index % items.length] as T);
}
