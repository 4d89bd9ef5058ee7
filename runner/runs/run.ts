import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Machine } from '../../images/machine.ts';
import type { Results } from '../../specs/results/run.ts';
import { loadTasks, type Selection } from '../../specs/suite/select.ts';
import type { RefineOptions } from '../agents/refine/rounds.ts';
import type { AgentOptions } from '../agents/registry.ts';
import { conductRun } from './conduct.ts';
import type { WorkOptions } from './events.ts';
import { LocalExecutor } from './local.ts';
import { agentFor, type Plan, type PlanOptions, planRun } from './plan.ts';
import { RunWriter } from './writer.ts';

export interface SharedOptions extends Selection, PlanOptions, WorkOptions {
  /** Folders or bundled names. */
  suites: string[];
}

export interface RunOptions extends SharedOptions, AgentOptions, RefineOptions {}

/** Attempts that wait for a container leave room for others. */
export function jobsFor({ jobs, cpus }: WorkOptions): number {
  return jobs ?? 2 * (cpus ?? availableParallelism());
}

/** An aborted run resolves with `complete: false`. A fault that stops it rejects, after what is finished was saved. */
export async function executePlan(plan: Plan, options: WorkOptions): Promise<Results> {
  const writer = new RunWriter(plan.out, plan.config, plan.isFresh);
  const stopping = new AbortController();
  const signal = AbortSignal.any([stopping.signal, ...(options.signal ? [options.signal] : [])]);
  try {
    return await Machine.use({ ...options, signal }, async (machine) => {
      const executor = new LocalExecutor(machine, plan.agent.kind === 'working' ? plan.agent : undefined);
      const stop = (reason: unknown): void => stopping.abort(reason);
      const stage = { executor, slots: pLimit(jobsFor(options)), signal, stop, onEvent: options.onEvent ?? (() => undefined) };
      const results = await conductRun(plan, writer, stage).finally(() => executor.close());
      if (!options.signal?.aborted) signal.throwIfAborted();
      return results;
    });
  } finally {
    writer.close();
  }
}

/** Briefs an agent on each task and judges its ports. The same call again resumes. */
export async function run(options: RunOptions): Promise<Results> {
  const tasks = loadTasks(options.suites, options);
  return executePlan(planRun(tasks, await agentFor(options), options), options);
}
