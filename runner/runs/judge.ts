import { InputError } from '../../specs/errors.ts';
import { requireOutFolder } from '../../specs/files/output.ts';
import type { Results } from '../../specs/results/run.ts';
import { selectTasks } from '../../specs/suite/select.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { Agent } from '../agents/agent.ts';
import { generationsAgent } from '../agents/stored/generations.ts';
import { submissionsAgent } from '../agents/stored/submissions.ts';
import { readSuites } from '../targets/tasks.ts';
import { planRun } from './plan.ts';
import { executePlan, type SharedOptions } from './run.ts';
import { storedSetup } from './setup.ts';

export interface JudgeOptions extends SharedOptions {
  /** Holds each task's port at `<task id>/`. */
  submissions?: string;
  /** In place of that, for function tasks: RepoExec's `generations.json`. */
  generations?: string;
}

function storedAgent({ submissions, generations }: JudgeOptions, all: Task[]): Agent {
  if (submissions !== undefined && generations === undefined) return submissionsAgent(submissions);
  if (generations !== undefined && submissions === undefined) return generationsAgent(generations, all);
  throw new InputError('expected either --submissions DIR or --generations FILE');
}

/** Judges ports that exist already. The same call again judges only what has changed. */
export async function judge(options: JudgeOptions): Promise<Results> {
  requireOutFolder(options.out, { reads: [options.submissions] });
  const all = readSuites(options.suites, options);
  return executePlan(planRun(selectTasks(all, options), storedSetup(storedAgent(options, all)), options), options);
}
