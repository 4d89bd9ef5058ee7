import { sha256 } from '../../../specs/digest.ts';
import type { Baselines } from '../../../specs/suite/lock.ts';

const PORTS: Record<keyof Baselines, string> = {
  empty: 'a port that prints nothing',
  constant: 'a port that always prints the same',
  lookup: 'a lookup table of the visible cases',
};

/**
 * What such a port prints is known without running it, so each is scored at its best. No hidden input is in the
 * lookup table, which therefore falls back on the luckiest visible output. Outputs are given as their SHA-256.
 */
export function scoreBaselines(visible: string[], hidden: string[]): Baselines {
  const counts = new Map<string, number>();
  for (const digest of hidden) counts.set(digest, (counts.get(digest) ?? 0) + 1);
  const best = (digests: string[]): number => digests.reduce((most, each) => Math.max(most, counts.get(each) ?? 0), 0);
  return { empty: best([sha256('')]), constant: best([...counts.keys()]), lookup: best(visible) };
}

/** Names the ports that pass the whole task without doing its work. */
export function baselineProblem(baselines: Baselines, hidden: number): string | undefined {
  const passing = Object.entries(PORTS).filter(([name]) => baselines[name as keyof Baselines] === hidden);
  if (hidden === 0 || passing.length === 0) return undefined;
  return `every hidden case is passed by ${passing.map(([, port]) => port).join(', and by ')}; add cases with other outputs`;
}
