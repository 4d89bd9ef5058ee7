import pLimit from 'p-limit';
import { Machine } from '../../../images/machine.ts';
import { libraryFiles } from '../../../oracle/generator/draw.ts';
import { messageOf, stopsTheRun } from '../../../specs/errors.ts';
import { readFolder, removeStaleDrafts } from '../../../specs/files/folder.ts';
import { retrying } from '../../../specs/retry.ts';
import { type DrivenFunctionTask, hasDriver, type PortTask, type Task } from '../../../specs/suite/task.ts';
import { counted } from '../../../specs/visible.ts';
import type { WorkOptions } from '../../runs/events.ts';
import type { Checkpoint } from './checkpoint.ts';
import { failureOf, isSound, type TaskReport } from './report.ts';
import type { TaskContext } from './vetting.ts';

/** The work on one task. A command that writes a copy gives `isKept`, which says whether the task is still in it. */
export interface TaskWork {
  checkpoint?: Checkpoint;
  isKept?: (task: Task) => boolean;
  run(context: TaskContext, task: PortTask | DrivenFunctionTask): Promise<TaskReport>;
}

async function tryTask(context: TaskContext, task: Task, work: TaskWork): Promise<TaskReport> {
  if (!hasDriver(task)) return failureOf(task, 'it is judged by a check script, so it has no outputs to lock');
  const { sandboxes } = context;
  const { signal } = sandboxes;
  try {
    return await retrying(() => work.run(context, task), { retries: 1, signal, onRetry: () => sandboxes.recover() });
  } catch (error) {
    if (signal.aborted || stopsTheRun(error)) throw error;
    return failureOf(task, messageOf(error));
  }
}

/** The task's files are read anew for the key, so that a task is done again if it was edited after it was finished. */
function checkpointKey({ id, folder, library }: Task): unknown {
  return [id, library.digest, libraryFiles(library), readFolder(folder)];
}

async function resumeTask(context: TaskContext, task: Task, work: TaskWork): Promise<TaskReport> {
  const finished = work.checkpoint?.read<TaskReport>(checkpointKey(task));
  if (finished && (finished.status === 'left out' || work.isKept?.(task) !== false))
    return { ...finished, reused: true };
  if (work.checkpoint && !work.isKept) removeStaleDrafts(task.folder);
  const report = await tryTask(context, task, work);
  if (report.status !== 'failed') await work.checkpoint?.write(checkpointKey(task), report);
  return report;
}

function summaryOf({ status, reused, dropped, mutants, added, changes, problems }: TaskReport): string {
  return [
    reused ? `${status} before` : status,
    ...(dropped.length > 0 ? [`${dropped.length} dropped`] : []),
    ...(added === undefined ? [] : [`${counted(added, 'case')} added`]),
    ...(mutants ? [`${mutants.killed} of ${counted(mutants.tried, 'mutant')} killed`] : []),
    ...(changes === undefined ? [] : [counted(changes, 'change')]),
    ...problems.map((text) => text.split('\n')[0]),
  ].join(', ');
}

/**
 * Does the work on every task, with progress. A task that fails does not stop the others. If the command is cut short,
 * its checkpoint stays, and the same command passes over what is finished.
 */
export async function eachTask(tasks: Task[], options: WorkOptions, work: TaskWork): Promise<TaskReport[]> {
  const { onEvent = () => undefined } = options;
  const reports = await Machine.use(options, (sandboxes) => {
    onEvent({ type: 'steps-planned', count: tasks.length });
    return pLimit(options.jobs ?? 2 * sandboxes.cpu.total).map(tasks, async (task) => {
      sandboxes.signal.throwIfAborted();
      const name = task.id;
      onEvent({ type: 'step-started', name });
      const say = (detail: string): void => onEvent({ type: 'step-progress', name, detail });
      const report = await resumeTask({ sandboxes, say, checkpoint: work.checkpoint }, task, work);
      onEvent({ type: 'step-ended', name, summary: summaryOf(report), isGood: isSound(report) });
      return report;
    });
  });
  await work.checkpoint?.remove();
  return reports;
}
