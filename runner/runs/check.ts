import { join } from 'node:path';
import { Machine } from '../../images/machine.ts';
import { InputError } from '../../specs/errors.ts';
import { isFolder } from '../../specs/files/folder.ts';
import { readJsonLines } from '../../specs/files/json.ts';
import { readPort } from '../../specs/port.ts';
import type { FailureRecord, Score } from '../../specs/results/attempt.ts';
import { type CaseLine, inputId, inputOf } from '../../specs/suite/cases.ts';
import { hasDriver, type Task } from '../../specs/suite/task.ts';
import { prepareTask } from '../judge/prepare.ts';
import { loadTask } from '../targets/tasks.ts';
import type { WorkOptions } from './events.ts';

export interface CheckOptions extends WorkOptions {
  /** A suite, by folder or bundled name, followed by `/<library>/<task>`. */
  task: string;
  /** The port's folder. */
  dir: string;
  /** Judges only the case on this line of `cases.jsonl`, or the test that starts on this line of a check script. */
  case?: number;
  target?: string;
  runtime?: string;
}

export interface CheckResult extends Score {
  task: string;
  target: string;
  /** The first ten failing hidden cases, and then as many visible ones. */
  failures: FailureRecord[];
  buildLog: string;
}

/** A task knows only the first line of a case that is repeated, so the file is read for the others. */
function caseIdAt(task: Task, line: number): string {
  const known = task.cases.find((entry) => entry.line === line);
  if (known) return known.id;
  const file = join(task.folder, hasDriver(task) ? 'cases.jsonl' : 'check.py');
  const repeat = hasDriver(task) && readJsonLines<CaseLine>(file, 'case', []).find((entry) => entry.line === line);
  if (repeat) return inputId(inputOf(repeat.value));
  const lines = task.cases.map((entry) => entry.line);
  const where = hasDriver(task) ? `${lines[0]} to ${lines.at(-1)}` : lines.join(', ');
  throw new InputError([{ file, message: `--case ${line}: expected the line of a case (${where})` }]);
}

/** Judges one port on a task's cases, the hidden ones too, and writes no run folder. */
export async function check(options: CheckOptions): Promise<CheckResult> {
  const task = loadTask(options.task, options);
  if (!isFolder(options.dir)) throw new InputError([{ file: options.dir, message: 'expected the folder of a port' }]);
  const onlyCase = options.case === undefined ? undefined : caseIdAt(task, options.case);
  const port = readPort(options.dir);
  const { score, failures, buildLog } = await Machine.use(options, async (sandboxes) => {
    const prepared = await prepareTask(sandboxes, task);
    return prepared.judge(port, onlyCase).finally(() => prepared.close());
  });
  if (onlyCase !== undefined && score.dropped > 0) {
    throw new InputError(
      `--case ${options.case}: this case is dropped, because the original has no steady output for it`,
    );
  }
  return { task: task.id, target: task.target, ...score, failures, buildLog };
}
