import { fileURLToPath } from 'node:url';
import { detectableDrop, dropPValue, type Pair } from '../runner/reports/statistics/paired.ts';
import { seededRandom } from '../runner/reports/statistics/random.ts';
import type { Count } from '../specs/results/attempt.ts';

const ALPHA = 0.05;

export interface Design {
  tasks: number;
  /** Attempts at each task: in all the baseline's nights together, and in NEW. */
  base: number;
  next: number;
}

export interface Power extends Design {
  falseAlarms: number;
  /** The share of nights that go red after a true drop of 5 and of 10 points. */
  at5: number;
  at10: number;
  /** The median of what `compare` prints as detectable when nothing has changed, and the power at that drop. */
  printed: number;
  atPrinted: number;
}

/** A noisy agent that passes half: 30% of tasks always pass, 30% never do, and the rest have an even spread of chances. */
function night({ tasks, base, next }: Design, drop: number, random: () => number): Pair[] {
  const attempts = (total: number, chance: number): Count => {
    let passed = 0;
    for (let attempt = 0; attempt < total; attempt++) passed += Number(random() < chance);
    return { passed, total };
  };
  return Array.from({ length: tasks }, () => {
    const chance = Math.min(1, Math.max(0, (random() - 0.3) / 0.4));
    return { base: attempts(base, chance), next: attempts(next, chance * (1 - 2 * drop)) };
  });
}

export function simulate(design: Design, nights: number): Power {
  const random = seededRandom(JSON.stringify(design));
  const repeat = <T>(drop: number, measure: (pairs: Pair[]) => T): T[] =>
    Array.from({ length: nights }, () => measure(night(design, drop, random)));
  const red = (drop: number): number => repeat(drop, dropPValue).filter((pValue) => pValue < ALPHA).length / nights;
  const printed = repeat(0, (pairs) => detectableDrop(pairs, ALPHA) ?? 0.5).sort((a, b) => a - b)[nights >> 1] ?? 0;
  return { ...design, falseAlarms: red(0), at5: red(0.05), at10: red(0.1), printed, atPrinted: red(printed) };
}

/** How often `compare` goes red, with and without a true drop. It is seeded, so every machine gives the same figures. */
export function comparePower(nights = 2000): Power[] {
  const sides = [
    { base: 1, next: 1 },
    { base: 7, next: 1 },
    { base: 3, next: 3 },
  ];
  return [50, 200, 600].flatMap((tasks) => sides.map((side) => simulate({ tasks, ...side }, nights)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(comparePower());
