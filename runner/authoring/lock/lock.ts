import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { InputError } from '../../../specs/errors.ts';
import { writeAtomically } from '../../../specs/files/folder.ts';
import { formatJson, readJson } from '../../../specs/files/json.ts';
import { orThrow } from '../../../specs/files/text.ts';
import type { Lock } from '../../../specs/suite/lock.ts';
import type { Selection } from '../../../specs/suite/select.ts';
import type { DriverTask, TaskFile, Tier } from '../../../specs/suite/task.ts';
import type { WorkOptions } from '../../runs/events.ts';
import { loadTasks } from '../../targets/tasks.ts';
import { caseChanges, drift } from './changes.ts';
import { eachTask } from './each-task.ts';
import { reportOf, type TaskReport } from './report.ts';
import { vetTask } from './vetting.ts';

export interface LockTaskOptions {
  /** How many runs of a case must print the same. Default: 20. */
  runs?: number;
  /** Compares with `lock.json` and writes nothing. */
  check?: boolean;
  /** Also sets the tier in `task.json` to the one that the coverage gives. */
  retier?: boolean;
}

export interface LockOptions extends LockTaskOptions, Selection, WorkOptions {
  suites: string[];
}

async function writeTier({ folder }: DriverTask, tier: Tier): Promise<void> {
  const file = join(folder, 'task.json');
  const old = existsSync(file) ? orThrow((faults) => readJson<TaskFile>(file, 'task', faults)) : {};
  await writeAtomically(file, formatJson({ ...old, tier }));
}

function checked(report: TaskReport, old: Lock | undefined, now: Lock): TaskReport {
  const problems = old === undefined ? ['it has no lock.json'] : caseChanges(old, now);
  const notes = [...report.notes, ...(old === undefined ? [] : drift(old, now))];
  return { ...report, status: problems.length > 0 ? 'stale' : 'unchanged', problems, notes };
}

/** Vets one task and, if it is fit, writes its `lock.json`. Throws a `LastingError` if its oracle cannot be built. */
export async function lockTask(
  sandboxes: Sandboxes,
  task: DriverTask,
  options: LockTaskOptions = {},
): Promise<TaskReport> {
  const vetting = await vetTask(sandboxes, task, options.runs);
  const report = reportOf(task, vetting);
  if (report.status === 'failed') return report;
  if (options.check) return checked(report, task.lock, vetting.lock);

  if (options.retier && report.tier !== undefined && report.tier !== task.tier) await writeTier(task, report.tier);
  const text = formatJson(vetting.lock);
  if (task.lock !== undefined && text === formatJson(task.lock)) return { ...report, status: 'unchanged' };
  await writeAtomically(join(task.folder, 'lock.json'), text);
  const changes = task.lock ? [...caseChanges(task.lock, vetting.lock), ...drift(task.lock, vetting.lock)] : [];
  return { ...report, notes: [...report.notes, ...changes] };
}

export async function lock(options: LockOptions): Promise<{ tasks: TaskReport[] }> {
  if (options.check && options.retier) throw new InputError('--check writes nothing, so it cannot go with --retier');
  const tasks = loadTasks(options.suites, options);
  return { tasks: await eachTask(tasks, options, (sandboxes, task) => lockTask(sandboxes, task, options)) };
}
