import type { Results } from '../../specs/results/run.ts';
import { loadTasks } from '../../specs/suite/select.ts';
import { submissionsAgent } from '../agents/submissions.ts';
import { planRun } from './plan.ts';
import { executePlan, type SharedOptions } from './run.ts';

export interface JudgeOptions extends SharedOptions {
  /** Holds each task's port at `<task id>/`. */
  submissions: string;
}

/** Judges ports that exist already. The same call again judges only what has changed. */
export async function judge(options: JudgeOptions): Promise<Results> {
  const tasks = loadTasks(options.suites, options);
  return executePlan(planRun(tasks, submissionsAgent(options.submissions), options), options);
}
