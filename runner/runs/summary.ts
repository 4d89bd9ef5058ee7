import type { AttemptResult, Count } from '../../specs/results/attempt.ts';
import type { Rates, Summary } from '../../specs/results/run.ts';

/** Whether an attempt counts toward the byte-exact rates. A task without hidden cases never does, whatever its verdict. */
export function isScored({ verdict, total }: AttemptResult): boolean {
  return verdict !== 'error' && total > 0;
}

export function mean(values: number[]): number | null {
  return values.length === 0 ? null : values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function ratesOf(counts: Count[]): Rates {
  return {
    scored: counts.length,
    allPassRate: mean(counts.map(({ passed, total }) => (passed === total ? 1 : 0))),
    casePassRate: mean(counts.map(({ passed, total }) => passed / total)),
  };
}

export function summarize(attempts: AttemptResult[], reused: number): Summary {
  const judged = attempts.filter(({ verdict }) => verdict !== 'error');
  const { scored, allPassRate, casePassRate } = ratesOf(attempts.filter(isScored));
  return {
    attempts: attempts.length,
    scored,
    unscored: judged.length - scored,
    errors: attempts.length - judged.length,
    reused,
    allPassRate,
    casePassRate,
    repozero: ratesOf(judged.map(({ repozero }) => repozero).filter(({ total }) => total > 0)),
  };
}
