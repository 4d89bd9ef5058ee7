import { resolve } from 'node:path';
import { Cache } from '../../images/host/cache.ts';
import { defaultHome } from '../../images/host/home.ts';
import { Machine } from '../../images/machine.ts';
import { withCachedDocs, withDocs } from '../../oracle/docs/docs.ts';
import { cachedExamples, recordExamples } from '../../oracle/expected.ts';
import { Oracle } from '../../oracle/oracle.ts';
import { type Example, exampleLine } from '../../specs/brief.ts';
import { InputError } from '../../specs/errors.ts';
import { writeFolderAtomically } from '../../specs/files/folder.ts';
import { requireOutFolder } from '../../specs/files/output.ts';
import { hiddenCount } from '../../specs/suite/cases.ts';
import type { Selection } from '../../specs/suite/select.ts';
import { hasDriver, type Task, type Tier } from '../../specs/suite/task.ts';
import { briefOf } from '../judge/prepare.ts';
import { loadTasks } from '../targets/tasks.ts';
import type { WorkOptions } from './events.ts';
import { failedTasks } from './failed.ts';

export interface ListOptions extends Selection {
  suites: string[];
}

export interface TaskListing {
  id: string;
  tier: Tier | null;
  category: string | null;
  /** Without a lock, the oracle may still drop some. */
  hidden: number;
  hasSolution: boolean;
  locked: boolean;
}

export interface ShownBrief {
  id: string;
  /** `TASK.md` */
  brief: string;
  /** The lines of `examples.jsonl`. */
  examples: object[];
}

/** Needs no engine. */
export function list(options: ListOptions & { failedIn?: string }): { tasks: TaskListing[] } {
  const all = loadTasks(options.suites, options);
  const tasks = (options.failedIn === undefined ? all : failedTasks(all, options.failedIn)).map((task) => ({
    id: task.id,
    tier: task.tier ?? null,
    category: task.library.category ?? null,
    hidden: hiddenCount(task),
    hasSolution: task.hasSolution,
    locked: task.lock !== undefined,
  }));
  return { tasks };
}

/** What a brief is written from. The engine is needed only for what the cache lacks. */
async function briefParts(task: Task, options: WorkOptions): Promise<[Task, Example[]]> {
  if (!hasDriver(task)) return [task, []];
  const cache = new Cache(resolve(options.home ?? defaultHome()));
  const documented = task.kind === 'port' ? await withCachedDocs(cache, task) : task;
  const examples = await cachedExamples(cache, task);
  if (documented && examples) return [documented, examples];
  return Machine.use(options, async (sandboxes) => [
    task.kind === 'port' ? await withDocs(sandboxes, task) : task,
    examples ?? (await recordExamples(new Oracle(sandboxes, task))),
  ]);
}

/** The brief of the one task that is selected, just as an agent gets it. `out` is a new folder for all of its files. */
export async function show(options: ListOptions & WorkOptions & { out?: string }): Promise<ShownBrief> {
  const tasks = loadTasks(options.suites, options);
  const [task] = tasks;
  if (task === undefined || tasks.length > 1) {
    throw new InputError(`${tasks.length} tasks are selected; pick one, as in --only ${task?.id}`);
  }
  if (options.out !== undefined) requireOutFolder(options.out, { mustBeEmpty: true });
  const [documented, examples] = await briefParts(task, options);
  const brief = briefOf(documented, examples);
  if (options.out !== undefined) await writeFolderAtomically(options.out, brief.files);
  return {
    id: task.id,
    brief: brief.text,
    examples: examples.map((example) => JSON.parse(exampleLine(example)) as object),
  };
}
