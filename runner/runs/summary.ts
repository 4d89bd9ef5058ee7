import { groupBy, mean, share, sum, tally } from '../../specs/lists.ts';
import {
  type AttemptResult,
  BUDGET_ENDINGS,
  type Count,
  type Ending,
  type UpstreamScore,
} from '../../specs/results/attempt.ts';
import type { Rates, Summary, UpstreamRates } from '../../specs/results/run.ts';

/** Whether an attempt counts toward the byte-exact rates. A task without hidden cases never does, whatever its verdict. */
export function isScored({ verdict, total }: AttemptResult): boolean {
  return verdict !== 'error' && total > 0;
}

export function isAllPass({ passed, total }: Count): boolean {
  return total > 0 && passed === total;
}

/** At least 95%, in whole numbers so that no rounding decides. */
function isNearPass({ passed, total }: Count): boolean {
  return 100 * passed >= 95 * total;
}

export function ratesOf(counts: Count[]): Rates {
  return {
    scored: counts.length,
    allPassRate: share(counts.filter(isAllPass).length, counts.length),
    casePassRate: mean(counts.map(({ passed, total }) => passed / total)),
  };
}

/** The unbiased estimator 1 - C(n-c, k) / C(n, k), averaged over tasks. The ratio is built up one k at a time. */
function passAtK(scored: AttemptResult[]): Record<string, number> {
  const tasks = [...groupBy(scored, ({ task }) => task).values()].map((attempts) => {
    return { n: attempts.length, c: attempts.filter(isAllPass).length, allFail: 1 };
  });
  const rates: Record<string, number> = {};
  for (let k = 1; tasks.length > 0 && tasks.every(({ n }) => n >= k); k++) {
    for (const task of tasks) task.allFail *= Math.max(0, task.n - task.c - k + 1) / (task.n - k + 1);
    rates[k] = sum(tasks.map(({ allFail }) => 1 - allFail)) / tasks.length;
  }
  return rates;
}

function upstreamRates(scores: UpstreamScore[]): UpstreamRates {
  const differences = scores.flatMap((score) => score.differences ?? []);
  const reasons = [...groupBy(differences, ({ reason }) => reason)];
  return {
    ...ratesOf(scores),
    pooledCasePassRate: share(sum(scores.map(({ passed }) => passed)), sum(scores.map(({ total }) => total))),
    apiCoverage: mean(scores.flatMap(({ apiCoverage }) => apiCoverage ?? [])),
    failureClasses: tally(scores.map(({ failureClass }) => failureClass)),
    differences: Object.fromEntries(reasons.map(([reason, same]) => [reason, sum(same.map(({ cases }) => cases))])),
  };
}

/** With these endings a score may say more about the set-up than about the agent. */
const TROUBLED_ENDINGS: Ending[] = ['rejected', 'refused', 'crashed'];

/** The count of each ending, the most common first, such as "7 finished, 2 max-steps". */
export function describeEndings({ endings }: Pick<Summary, 'endings'>): string {
  const counts = Object.entries(endings).sort(([, a], [, b]) => b - a);
  return counts.map(([ending, count]) => `${count} ${ending}`).join(', ');
}

/** A warning for a run in which more than a tenth of the agents were turned down or crashed. */
export function endingsWarning({ endings }: Summary): string | undefined {
  const [troubled, all] = [sum(TROUBLED_ENDINGS.map((ending) => endings[ending] ?? 0)), sum(Object.values(endings))];
  if (troubled * 10 <= all) return undefined;
  return `${troubled} of ${all} attempts ended as rejected, refused or crashed. Read why before you trust this score.`;
}

export function summarize(attempts: AttemptResult[], reused: number): Summary {
  const judged = attempts.filter(({ verdict }) => verdict !== 'error');
  const counting = attempts.filter(isScored);
  const { scored, allPassRate, casePassRate } = ratesOf(counting);
  const errors = attempts.length - judged.length;
  const stopped = judged.filter(({ ending }) => BUDGET_ENDINGS.some((budget) => budget === ending));
  return {
    attempts: attempts.length,
    scored,
    unscored: judged.length - scored,
    errors,
    reused,
    allPassRate,
    casePassRate,
    nearPassRate: share(counting.filter(isNearPass).length, scored),
    allPassRateWithErrors: share(counting.filter(isAllPass).length, scored + errors),
    budgetEndedRate: share(stopped.length, judged.length),
    endings: tally(judged.map(({ ending }) => ending)),
    passAtK: passAtK(counting),
    dependencyInvocationRate: mean(judged.flatMap(({ dependencyInvocationRate }) => dependencyInvocationRate ?? [])),
    repozero: upstreamRates(judged.map(({ repozero }) => repozero).filter(({ total }) => total > 0)),
  };
}
