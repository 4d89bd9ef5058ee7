import { sum } from '../../../specs/lists.ts';
import type { Count } from '../../../specs/results/attempt.ts';

const POWER = 0.8;

/** One task's passing and scored attempts on each side. */
export interface Pair {
  base: Count;
  next: Count;
}

/** The chance of each number of passes in NEW, if the task's attempts were dealt to the two sides at random. */
function passChances({ base, next }: Pair): number[] {
  const [passes, attempts] = [base.passed + next.passed, base.total + next.total];
  let chances = [1];
  for (let drawn = 0; drawn < next.total; drawn++) {
    const before = chances;
    const passing = (had: number): number => (passes - had) / (attempts - drawn);
    chances = [...before, 0].map(
      (chance, had) => chance * (1 - passing(had)) + (before[had - 1] ?? 0) * passing(had - 1),
    );
  }
  return chances;
}

/** Only a task with both passes and failures can be dealt in more than one way. */
function isMixed({ base, next }: Pair): boolean {
  return base.passed + next.passed > 0 && base.passed + next.passed < base.total + next.total;
}

/**
 * The exact chance of so few passes in NEW if no task's chance of passing has changed: a permutation test within each
 * task. With one attempt a side it is McNemar's exact test, and with one task Fisher's, both one-sided. Flipping the
 * signs of rate differences would not do: they are skewed when the sides have different numbers of attempts.
 */
export function dropPValue(pairs: Pair[]): number {
  const mixed = pairs.filter(isMixed);
  let totals = new Float64Array(sum(mixed.map(({ next }) => next.passed)) + 1);
  totals[0] = 1;
  for (const pair of mixed) {
    const grown = new Float64Array(totals.length);
    for (const [passes, chance] of passChances(pair).entries()) {
      for (let at = passes; at < grown.length; at++) grown[at] = (grown[at] ?? 0) + chance * (totals[at - passes] ?? 0);
    }
    totals = grown;
  }
  // Rounded, so that a chance of exactly 1 in 20 does not fall on either side of 0.05 by accident.
  return Math.min(1, Number(sum([...totals]).toPrecision(12)));
}

/** The normal deviate that is passed with this chance (Abramowitz and Stegun 26.2.23, good to 0.0005). */
function deviate(tail: number): number {
  if (tail > 0.5) return -deviate(1 - tail);
  const t = Math.sqrt(-2 * Math.log(tail));
  return t - (2.515517 + 0.802853 * t + 0.010328 * t ** 2) / (1 + 1.432788 * t + 0.189269 * t ** 2 + 0.001308 * t ** 3);
}

function momentsOf({ base, next }: Pair): { shortfall: number; variance: number } {
  const attempts = base.total + next.total;
  const rate = (base.passed + next.passed) / attempts;
  return {
    shortfall: rate * next.total - next.passed,
    variance: (rate * (1 - rate) * next.total * base.total) / (attempts - 1),
  };
}

/**
 * The smallest drop of the all-pass rate that the test finds four times in five, at the noise seen in these pairs, by
 * the normal approximation. It is `null` if even the loss of every pass would not do.
 */
export function detectableDrop(pairs: Pair[], alpha: number): number | null {
  const attempts = sum(pairs.map(({ next }) => next.total));
  // A lost pass also lowers the count that the test expects, so it adds only this much to the shortfall.
  const weight = 1 - attempts / (attempts + sum(pairs.map(({ base }) => base.total)));
  const moments = pairs.map(momentsOf);
  const fromShift = Math.abs(sum(moments.map(({ shortfall }) => shortfall))) * (1 - weight);
  const noise = Math.max(0, sum(moments.map(({ variance }) => variance)) - fromShift);
  const passes = sum(pairs.map(({ base, next }) => (next.total * base.passed) / base.total));
  for (let lost = 1; lost <= passes; lost++) {
    const threshold = 0.5 + deviate(alpha) * Math.sqrt(noise + lost * weight * (1 - weight));
    if (lost * weight >= threshold + deviate(1 - POWER) * Math.sqrt(noise)) return lost / attempts;
  }
  return null;
}
