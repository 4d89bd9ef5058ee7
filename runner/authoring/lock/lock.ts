import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../specs/errors.ts';
import { writeAtomically } from '../../../specs/files/folder.ts';
import { formatJson, readJson } from '../../../specs/files/json.ts';
import { orThrow, readText } from '../../../specs/files/text.ts';
import type { CaseLine } from '../../../specs/formats/suite.ts';
import { casesOf, formatCases } from '../../../specs/suite/cases.ts';
import type { Lock } from '../../../specs/suite/lock.ts';
import type { Selection } from '../../../specs/suite/select.ts';
import type { DrivenFunctionTask, DriverTask, PortTask, TaskFile, Tier } from '../../../specs/suite/task.ts';
import type { WorkOptions } from '../../runs/events.ts';
import { loadTasks } from '../../targets/tasks.ts';
import { caseChanges, drift } from './changes.ts';
import { Checkpoint } from './checkpoint.ts';
import { eachTask } from './each-task.ts';
import { checkMutantOptions, type MutantOptions, vetWithMutants } from './mutants.ts';
import { reportOf, type TaskReport } from './report.ts';
import { lockedOutcomes, type TaskContext } from './vetting.ts';

export interface LockTaskOptions extends MutantOptions {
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

/** The user's own lines keep their text and their numbers, and the file becomes plain UTF-8 if it was not. */
async function appendCases({ folder }: DriverTask, lines: CaseLine[]): Promise<void> {
  const file = join(folder, 'cases.jsonl');
  const old = orThrow((faults) => readText(file, faults));
  await writeAtomically(file, `${old}${old.endsWith('\n') ? '' : '\n'}${formatCases(lines)}`);
}

/** Vets one task and, if it is fit, writes its `lock.json`. Throws a `LastingError` if its oracle cannot be built. */
async function lockTask(
  context: TaskContext,
  task: PortTask | DrivenFunctionTask,
  options: LockTaskOptions,
): Promise<TaskReport> {
  // Whoever asks for mutants wants to learn about those, and a check trusts nothing.
  const trustsLock = !options.check && (options.harden || options.mutants !== undefined);
  const known = trustsLock ? await lockedOutcomes(context, task, options.runs) : undefined;
  const { vetting, added } = await vetWithMutants(context, task, options, { known });
  const report = { ...reportOf(task, vetting), added: options.harden ? added.length : undefined };
  if (report.status === 'failed') return report;
  if (options.check) return checked(report, task.lock, vetting.lock);

  if (options.retier && report.tier !== undefined && report.tier !== task.tier) await writeTier(task, report.tier);
  if (added.length > 0) await appendCases(task, added);
  const text = formatJson(vetting.lock);
  if (task.lock !== undefined && text === formatJson(task.lock)) return { ...report, status: 'unchanged' };
  await writeAtomically(join(task.folder, 'lock.json'), text);
  const addedIds = new Set(casesOf(added).map(({ id }) => id));
  const outputs = Object.fromEntries(Object.entries(vetting.lock.outputs).filter(([id]) => !addedIds.has(id)));
  const changes = task.lock
    ? [...caseChanges(task.lock, { ...vetting.lock, outputs }), ...drift(task.lock, vetting.lock)]
    : [];
  return { ...report, notes: [...report.notes, ...changes] };
}

export async function lock(options: LockOptions): Promise<{ tasks: TaskReport[] }> {
  const { suites, runs, mutants, harden, retier, check } = options;
  if (check && (retier || harden)) {
    throw new InputError(`--check writes nothing, so it cannot go with ${retier ? '--retier' : '--harden'}`);
  }
  checkMutantOptions(options);
  const tasks = loadTasks(suites, options);
  const folders = tasks.map(({ folder }) => realpathSync(folder));
  // A check is asked for to learn how things stand now, so it never trusts an earlier one.
  const checkpoint = check
    ? undefined
    : Checkpoint.inHome(options.home, ['lock', folders, runs, mutants, harden, retier]);
  return {
    tasks: await eachTask(tasks, options, { checkpoint, run: (context, task) => lockTask(context, task, options) }),
  };
}
