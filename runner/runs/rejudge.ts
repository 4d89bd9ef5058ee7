import { InputError } from '../../specs/errors.ts';
import { requireOutFolder } from '../../specs/files/output.ts';
import type { Results } from '../../specs/results/run.ts';
import type { Job } from './job.ts';
import { loadTasks } from '../targets/tasks.ts';
import { attemptFolder, readManifest } from './folder.ts';
import { planRun } from './plan.ts';
import { executePlan, type SharedOptions } from './run.ts';
import { storedSetup } from './setup.ts';
import { readWork, type Work } from './work.ts';

export interface RejudgeOptions extends Omit<SharedOptions, 'suites' | 'target' | 'attempts' | 'onlySubmitted'> {
  /** The run folder that holds the ports. It is only read. */
  run: string;
  /** Default: the bundled suites that the run used. */
  suites?: string[];
}

/** Judges a run's stored ports again, on the suites as they are now. Rounds, usage and trajectories carry over. */
export async function rejudge(options: RejudgeOptions): Promise<Results> {
  const { run } = options;
  const { config, tasks: records, createdAt } = readManifest(run);
  const refuse = (message: string): InputError => new InputError([{ file: run, message }]);
  requireOutFolder(options.out, { reads: [run] });
  const { suites, labels, ...identity } = config;
  const foreign = suites.find(({ origin }) => origin !== 'bundled');
  if (foreign && !options.suites?.length)
    throw refuse(`its suite "${foreign.name}" is not bundled: name its folder too`);

  const planned = new Map(records.map(({ id, attempts }) => [id, attempts]));
  const names = options.suites?.length ? options.suites : suites.map(({ name }) => name);
  const runtime = options.runtime ?? config.runtime;
  const tasks = loadTasks(names, { ...options, target: config.target, runtime }).filter(({ id }) => planned.has(id));
  if (tasks.length === 0) throw refuse('it has none of the selected tasks');

  const setup = { ...storedSetup({ name: config.agent }), identity: { ...identity, rejudgedFrom: createdAt } };
  const workFromElsewhere = ({ task, attempt }: Job): Work | undefined => {
    const work = readWork(attemptFolder(run, task.id, attempt));
    // The port is judged even if its task has changed, since there is no agent to write another.
    return work && { ...work, basis: undefined };
  };
  const plan = planRun(tasks, setup, { ...options, labels: { ...labels, ...options.labels } });
  const counted = plan.tasks.map(({ task }) => ({ task, attempts: planned.get(task.id) ?? 1 }));
  const withContext = { ...plan.config, context: config.context, target: config.target };
  return executePlan({ ...plan, config: withContext, tasks: counted, workFromElsewhere }, options);
}
