import { share, sum, tally } from '../../../specs/lists.ts';
import {
  addUsage,
  type AttemptResult,
  NO_USAGE,
  type RoundScore,
  totalUsage,
  type Usage,
} from '../../../specs/results/attempt.ts';
import type { Rates } from '../../../specs/results/run.ts';
import { isAllPass, isScored, ratesOf } from '../../runs/summary.ts';

export interface RoundRates extends Rates {
  round: number;
  /** The attempts that did this round. The others keep their last score. */
  active: number;
  repozero: Rates;
  /** What was used from the start to the end of this round. */
  usage: Usage;
}

export interface Analyses {
  /** Attempts whose verdict is `wrong-output`, as a share of the scored ones and of the failing ones. */
  runsButWrong: { attempts: number; ofScored: number | null; ofFailed: number | null };
  /** `gap` is the visible all-pass rate less the hidden one. `onlyVisible` pass every visible case, yet fail. */
  visible: Rates & { gap: number | null; onlyVisible: number };
  /** This and the next four count attempts by name. */
  verdicts: Record<string, number>;
  causes: Record<string, number>;
  violations: Record<string, number>;
  flags: Record<string, number>;
  endings: Record<string, number>;
  rounds: RoundRates[];
  /** What the run has used so far. Errors and attempts without a verdict are paid for too. */
  usage: Usage;
  /** The mean over the attempts that have a verdict. */
  costPerAttempt: number | null;
  seconds: { total: number; median: number | null };
}

/** The review of a round serves the next one, so it is no part of this one's cost. */
function usageUpTo(rounds: RoundScore[], last: number): Usage[] {
  const review = rounds[last]?.review?.usage;
  const spent = rounds.slice(0, last + 1).map(({ usage }) => usage);
  if (review === undefined) return spent;
  const negated = Object.entries(review).map(([name, amount]) => [name, amount && -amount]);
  return [...spent, Object.fromEntries(negated) as Usage];
}

function ratesByRound(scored: AttemptResult[]): RoundRates[] {
  const length = scored.reduce((most, { rounds }) => Math.max(most, rounds.length), 0);
  return Array.from({ length }, (_, round) => {
    const standing = scored.map((result) => result.rounds[round] ?? result);
    const spent = scored.flatMap(({ rounds }) => usageUpTo(rounds, round));
    return {
      round,
      active: scored.filter(({ rounds }) => round < rounds.length).length,
      ...ratesOf(standing),
      repozero: ratesOf(standing.map(({ repozero }) => repozero)),
      usage: spent.reduce(addUsage, NO_USAGE),
    };
  });
}

function visibleGap(scored: AttemptResult[]): Analyses['visible'] {
  const both = scored.filter(({ visible }) => visible.total > 0);
  const passing = both.filter(({ visible }) => isAllPass(visible));
  return {
    ...ratesOf(both.map(({ visible }) => visible)),
    gap: share(passing.length - both.filter(isAllPass).length, both.length),
    onlyVisible: passing.filter((result) => !isAllPass(result)).length,
  };
}

function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1);
  return share(sum(middle), middle.length);
}

export function analysesOf(attempts: AttemptResult[], unfinished: { usage: Usage }[]): Analyses {
  const scored = attempts.filter(isScored);
  const failed = scored.filter((result) => !isAllPass(result));
  const wrong = failed.filter(({ verdict }) => verdict === 'wrong-output').length;
  const usage = totalUsage(attempts);
  const seconds = attempts.map((result) => result.seconds);
  return {
    runsButWrong: { attempts: wrong, ofScored: share(wrong, scored.length), ofFailed: share(wrong, failed.length) },
    visible: visibleGap(scored),
    verdicts: tally(attempts.map(({ verdict }) => verdict)),
    causes: tally(attempts.map(({ diagnosis }) => diagnosis?.cause)),
    violations: tally(attempts.flatMap(({ violations }) => [...new Set(violations.map(({ rule }) => rule))])),
    flags: tally(attempts.flatMap(({ flags }) => [...new Set(flags.map(({ kind }) => kind))])),
    endings: tally(attempts.map(({ ending }) => ending)),
    rounds: ratesByRound(scored),
    usage: unfinished.map((attempt) => attempt.usage).reduce(addUsage, usage),
    costPerAttempt: typeof usage.cost === 'number' ? share(usage.cost, attempts.length) : null,
    seconds: { total: sum(seconds), median: median(seconds) },
  };
}
