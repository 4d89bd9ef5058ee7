import { InputError } from '../../../specs/errors.ts';
import type { AttemptResult } from '../../../specs/results/attempt.ts';
import { counted } from '../../../specs/visible.ts';
import { passesByTask } from '../figures/trend.ts';
import type { Pair } from '../statistics/paired.ts';

export interface TaskPair extends Pair {
  task: string;
}

export interface Pairing {
  pairs: TaskPair[];
  /** Tasks of both sides whose attempts all ended in `error` on one. */
  lostToErrors: string[];
}

export function changeOf({ base, next }: Pair): number {
  return next.passed / next.total - base.passed / base.total;
}

/** Refuses sides that leave less than `minPaired` of their common tasks to compare. */
export function pairTasks(baseAttempts: AttemptResult[], nextAttempts: AttemptResult[], minPaired: number): Pairing {
  const [before, after] = [passesByTask(baseAttempts), passesByTask(nextAttempts)];
  const tasksOf = (attempts: AttemptResult[]): Set<string> => new Set(attempts.map(({ task }) => task));
  const inBase = tasksOf(baseAttempts);
  const common = [...tasksOf(nextAttempts)].filter((task) => inBase.has(task));
  const pairs = common.flatMap((task) => {
    const [base, next] = [before.get(task), after.get(task)];
    return base && next ? [{ task, base, next }] : [];
  });
  const unscored = tasksOf(
    [...baseAttempts, ...nextAttempts].filter(({ verdict, total }) => verdict !== 'error' && total === 0),
  );
  const lostToErrors = common.filter((task) => !(before.has(task) && after.has(task)) && !unscored.has(task));
  const scorable = pairs.length + lostToErrors.length;
  if (scorable === 0) throw new InputError('the runs have no scored task in common');
  if (pairs.length === 0 || pairs.length / scorable < minPaired) {
    const found = `errors leave ${pairs.length} of ${counted(scorable, 'common task')} paired`;
    throw new InputError(`${found}, below --min-paired ${minPaired}. Repeat a run's command to retry its errors`);
  }
  return { pairs, lostToErrors };
}
