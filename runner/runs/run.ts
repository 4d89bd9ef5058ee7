import type { Results } from '../../specs/results/run.ts';
import type { Selection } from '../../specs/suite/select.ts';
import { loadTasks } from '../targets/tasks.ts';
import { executePlans, type ExecuteOptions } from './execute.ts';
import { type Plan, type PlanOptions, planRun } from './plan.ts';
import type { Settings } from './settings.ts';
import { setupOf } from './setup.ts';

export interface SharedOptions extends Selection, Omit<PlanOptions, keyof Settings>, ExecuteOptions {
  /** Folders or bundled names. */
  suites: string[];
}

export type RunOptions = SharedOptions & Settings;

export async function executePlan(plan: Plan, options: ExecuteOptions): Promise<Results> {
  const [results] = await executePlans([plan], options);
  return results as Results;
}

/** Briefs an agent on each task and judges its ports. The same call again resumes. */
export async function run(options: RunOptions): Promise<Results> {
  const tasks = loadTasks(options.suites, options);
  return executePlan(planRun(tasks, await setupOf(options), options), options);
}
