import { existsSync, readFileSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { Machine } from '../../../images/machine.ts';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { withDocs } from '../../../oracle/docs/docs.ts';
import { expectedOutputs } from '../../../oracle/expected.ts';
import { Oracle } from '../../../oracle/oracle.ts';
import { type Fault, LastingError, throwIfFaults } from '../../../specs/errors.ts';
import { removeStaleDrafts } from '../../../specs/files/folder.ts';
import { replaceOurFolder, requireOurs, requireOutFolder } from '../../../specs/files/output.ts';
import { readPort } from '../../../specs/port.ts';
import { hiddenCount } from '../../../specs/suite/cases.ts';
import type { Selection } from '../../../specs/suite/select.ts';
import { type PortTask, solutionFolder, type Task } from '../../../specs/suite/task.ts';
import type { WorkOptions } from '../../runs/events.ts';
import { loadTasks } from '../../targets/tasks.ts';
import { folderNameOf, harborFiles } from './task-files.ts';

const SCRIPTS = ['tests/test.sh', 'solution/solve.sh'];

/** The files of an export by version 0.1.0. */
const RELEASED_FILES = /^(task\.toml$|instruction\.md$|(environment|tests|solution)\/)/;

export interface ExportHarborOptions extends Selection, WorkOptions {
  suites: string[];
  /** Gets one folder for each task. */
  out: string;
}

interface Exported {
  id: string;
  folder: string;
  hidden: number;
  hasSolution: boolean;
}

interface Failed {
  id: string;
  error: string;
}

export interface HarborExport {
  tasks: Exported[];
  /** Tasks without a hidden case, for which no reward would mean anything. */
  unscored: string[];
  /** Tasks whose oracle gave no outputs. */
  errors: Failed[];
}

function isEarlierExport(folder: string): boolean {
  const config = join(folder, 'task.toml');
  return existsSync(config) && /^portjudge_task = /m.test(readFileSync(config, 'utf8'));
}

function obstaclesTo(tasks: Task[], out: string): Fault[] {
  const owners = new Map<string, string>();
  return tasks.flatMap((task) => {
    const file = join(out, folderNameOf(task));
    const rival = owners.get(file.toLowerCase());
    owners.set(file.toLowerCase(), task.id);
    if (task.kind !== 'port') {
      return [{ file: task.folder, message: 'expected a task of kind "port", the only kind that Harbor is given' }];
    }
    if (rival !== undefined) return [{ file, message: `would hold both ${rival} and ${task.id}; rename one` }];
    return existsSync(file) && !isEarlierExport(file)
      ? [{ file, message: 'is in the way, and is not an earlier export' }]
      : [];
  });
}

async function exportTask(sandboxes: Sandboxes, task: PortTask, out: string): Promise<Exported | Failed> {
  const oracle = new Oracle(sandboxes, task);
  try {
    const expected = await expectedOutputs(oracle);
    const files = harborFiles(await withDocs(sandboxes, task), expected, readPort(solutionFolder(task)).files);
    const folder = join(out, folderNameOf(task));
    await replaceOurFolder(folder, files, RELEASED_FILES);
    for (const path of SCRIPTS.filter((name) => files.has(name))) await chmod(join(folder, path), 0o755);
    return { id: task.id, folder, hidden: expected.hidden.length, hasSolution: files.has('solution/solve.sh') };
  } catch (error) {
    if (error instanceof LastingError) return { id: task.id, error: error.message };
    throw error;
  } finally {
    oracle.close();
  }
}

/** Records each task's outputs, and writes it as a Harbor task that needs neither portjudge nor the library. */
export async function exportHarbor(options: ExportHarborOptions): Promise<HarborExport> {
  const { out, onEvent, jobs = availableParallelism() } = options;
  const selected = loadTasks(options.suites, options);
  requireOutFolder(out);
  throwIfFaults(obstaclesTo(selected, out));
  for (const task of selected) requireOurs(join(out, folderNameOf(task)), RELEASED_FILES);
  removeStaleDrafts(out);
  const tasks = selected.filter((task) => task.kind === 'port').filter((task) => hiddenCount(task) > 0);
  onEvent?.({ type: 'steps-planned', count: tasks.length });
  const outcomes = await Machine.use(options, (sandboxes) =>
    pLimit(jobs).map(tasks, async (task) => {
      sandboxes.signal.throwIfAborted();
      onEvent?.({ type: 'step-started', name: task.id });
      const outcome = await exportTask(sandboxes, task, out);
      const isGood = 'folder' in outcome;
      onEvent?.({ type: 'step-ended', name: task.id, summary: isGood ? 'exported' : 'error', isGood });
      return outcome;
    }),
  );
  return {
    tasks: outcomes.filter((outcome) => 'folder' in outcome),
    unscored: selected.filter((task) => hiddenCount(task) === 0).map(({ id }) => id),
    errors: outcomes.filter((outcome) => 'error' in outcome),
  };
}
