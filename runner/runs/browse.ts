import { Machine } from '../../images/machine.ts';
import { exampleLine } from '../../specs/brief.ts';
import { InputError } from '../../specs/errors.ts';
import { hiddenCount } from '../../specs/suite/cases.ts';
import type { Selection } from '../../specs/suite/select.ts';
import type { Tier } from '../../specs/suite/task.ts';
import { prepareTask } from '../judge/prepare.ts';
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

/** The brief of the one task that is selected, just as an agent gets it. */
export async function show(options: ListOptions & WorkOptions): Promise<ShownBrief> {
  const tasks = loadTasks(options.suites, options);
  const [task] = tasks;
  if (task === undefined || tasks.length > 1) {
    throw new InputError(`${tasks.length} tasks are selected; pick one, as in --only ${task?.id}`);
  }
  const { brief, examples } = await Machine.use(options, (sandboxes) => prepareTask(sandboxes, task));
  return {
    id: task.id,
    brief: brief.text,
    examples: examples.map((example) => JSON.parse(exampleLine(example)) as object),
  };
}
