import pLimit from 'p-limit';
import { Machine } from '../../../images/machine.ts';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { LastingError, messageOf, stopsTheRun } from '../../../specs/errors.ts';
import type { DriverTask, Task } from '../../../specs/suite/task.ts';
import type { WorkOptions } from '../../runs/events.ts';
import { failureOf, isSound, type TaskReport } from './report.ts';
import { requireDriver } from './vetting.ts';

type Work = (sandboxes: Sandboxes, task: DriverTask) => Promise<TaskReport>;

const TRIES = 2;

async function tryTask(sandboxes: Sandboxes, task: Task, work: Work): Promise<TaskReport> {
  for (let tries = 1; ; tries++) {
    try {
      return await work(sandboxes, requireDriver(task));
    } catch (error) {
      sandboxes.signal.throwIfAborted();
      if (stopsTheRun(error)) throw error;
      if (error instanceof LastingError || tries === TRIES) return failureOf(task, messageOf(error));
      await sandboxes.recover();
    }
  }
}

/** Does the work on every task, with progress. A task that fails does not stop the others. */
export function eachTask(tasks: Task[], options: WorkOptions, work: Work): Promise<TaskReport[]> {
  const { onEvent = () => undefined } = options;
  return Machine.use(options, (sandboxes) => {
    onEvent({ type: 'steps-planned', count: tasks.length });
    return pLimit(options.jobs ?? 2 * sandboxes.cpu.total).map(tasks, async (task) => {
      sandboxes.signal.throwIfAborted();
      onEvent({ type: 'step-started', name: task.id });
      const report = await tryTask(sandboxes, task, work);
      const dropped = report.dropped.length > 0 ? [`${report.dropped.length} dropped`] : [];
      const summary = [report.status, ...dropped, ...report.problems.map((text) => text.split('\n')[0])].join(', ');
      onEvent({ type: 'step-ended', name: task.id, summary, isGood: isSound(report) });
      return report;
    });
  });
}
