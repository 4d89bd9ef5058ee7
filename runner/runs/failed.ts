import { InputError } from '../../specs/errors.ts';
import type { Task } from '../../specs/suite/task.ts';
import { readManifest, readRecords } from './folder.ts';

/** The tasks with an attempt that failed in an earlier run. An `error` is no failure of the port. */
export function failedTasks(tasks: Task[], run: string): Task[] {
  const results = readRecords(run, readManifest(run)).map(({ result }) => result);
  const failed = results.filter(({ verdict }) => !['pass', 'unscored', 'error'].includes(verdict));
  const ids = new Set(failed.map(({ task }) => task));
  const kept = tasks.filter(({ id }) => ids.has(id));
  if (kept.length === 0)
    throw new InputError([{ file: run, message: 'none of the selected tasks failed in this run' }]);
  return kept;
}
