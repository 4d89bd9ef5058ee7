import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Machine } from '../../images/machine.ts';
import type { Results } from '../../specs/results/run.ts';
import { type RunContext, scheduleRun } from './schedule.ts';
import type { WorkOptions } from './events.ts';
import type { Executor } from './executor.ts';
import { LocalExecutor } from './local.ts';
import type { Plan } from './plan.ts';
import { RunWriter } from './writer.ts';
import { requireOutFolder } from '../../specs/files/output.ts';

/** How many attempts are handed to a queue at once, unless `jobs` says otherwise. */
const QUEUED_JOBS = 256;

export interface ExecuteOptions extends WorkOptions {
  /** A `redis://` or `rediss://` URL. Workers then do the attempts, and this machine needs no engine. */
  queue?: string;
}

type ExecutorOf = (plan: Plan, writer: RunWriter) => Executor;

/** Attempts that wait for a container leave room for others. */
export function jobsFor({ jobs, cpus }: WorkOptions): number {
  return jobs ?? 2 * (cpus ?? availableParallelism());
}

async function withExecutors<T>(
  plans: Plan[],
  options: ExecuteOptions,
  work: (executorOf: ExecutorOf) => Promise<T>,
): Promise<T> {
  if (options.queue !== undefined) {
    const { withQueue } = await import('./queue/coordinator.ts');
    return withQueue(options.queue, plans, options, work);
  }
  return Machine.use(options, (sandboxes) => work(({ setup }) => new LocalExecutor(sandboxes, setup)));
}

/**
 * Carries out runs side by side on one pool of slots, here or on a queue's workers. Aborted runs resolve with
 * `complete: false`. A fault that stops them rejects, once all that was finished is saved.
 */
export async function executePlans(
  plans: Plan[],
  options: ExecuteOptions,
  contextOf: (plan: Plan) => Pick<RunContext, 'gate' | 'prefix'> = () => ({}),
): Promise<Results[]> {
  for (const { out } of plans) requireOutFolder(out);
  const stopping = new AbortController();
  const signal = AbortSignal.any([stopping.signal, ...(options.signal ? [options.signal] : [])]);
  const shared = {
    slots: pLimit(options.queue === undefined ? jobsFor(options) : (options.jobs ?? QUEUED_JOBS)),
    signal,
    stop: (reason: unknown): void => stopping.abort(reason),
    onEvent: options.onEvent ?? (() => undefined),
  };
  const runs: { plan: Plan; writer: RunWriter }[] = [];
  try {
    for (const plan of plans) runs.push({ plan, writer: new RunWriter(plan) });
    const all = await withExecutors(plans, { ...options, signal }, (executorOf) =>
      Promise.all(
        runs.map(({ plan, writer }) => {
          const executor = executorOf(plan, writer);
          const context = { ...shared, ...contextOf(plan), executor };
          return scheduleRun(plan, writer, context)
            .finally(() => executor.close?.())
            .catch(shared.stop);
        }),
      ),
    );
    const results = all.filter((entry) => entry !== undefined);
    if (results.length < plans.length || !options.signal?.aborted) signal.throwIfAborted();
    return results;
  } finally {
    for (const { writer } of runs) writer.close();
  }
}
