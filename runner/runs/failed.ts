import { InputError } from '../../specs/errors.ts';
import type { Task } from '../../specs/suite/task.ts';
import { readManifest, readRecord } from './folder.ts';

/** The tasks with an attempt that failed in an earlier run. An `error` is no failure of the port. */
export function failedTasks(tasks: Task[], run: string): Task[] {
  const hasFailed = (id: string, attempt: number): boolean =>
    !['pass', 'unscored', 'error'].includes(readRecord(run, id, attempt)?.result.verdict ?? 'error');
  const failed = readManifest(run).tasks.filter(({ id, attempts }) =>
    Array.from({ length: attempts }).some((_, index) => hasFailed(id, index + 1)),
  );
  const ids = new Set(failed.map(({ id }) => id));
  const kept = tasks.filter(({ id }) => ids.has(id));
  if (kept.length === 0)
    throw new InputError([{ file: run, message: 'none of the selected tasks failed in this run' }]);
  return kept;
}
