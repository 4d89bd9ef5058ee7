import { InputError } from '../../../specs/errors.ts';
import { readJson } from '../../../specs/files/json.ts';
import { orThrow } from '../../../specs/files/text.ts';
import type { Sample } from '../../../specs/formats/function.ts';
import { EMPTY_PORT } from '../../../specs/port.ts';
import type { FunctionTask, Task } from '../../../specs/suite/task.ts';
import { counted, shorten } from '../../../specs/visible.ts';
import { FUNCTION_TARGET } from '../../targets/function-registry.ts';
import type { Agent } from '../agent.ts';

interface Keyed {
  /** A number of a row, or a task's id. */
  key: number | string;
  sample: Sample;
}

/** A sample that names no task belongs to the row at which it stands. */
function keyed(entries: (Sample | Sample[])[]): Keyed[] {
  return entries.flatMap((entry, position) =>
    [entry].flat().map((sample) => {
      const key = typeof sample === 'string' ? position : (sample.task_id ?? position);
      return { key: /^\d+$/.test(String(key)) ? Number(key) : key, sample };
    }),
  );
}

/** As upstream, numbers count rows, unless they go past the last one. Then they are the rows' ids. */
function samplesByTask(file: string, tasks: FunctionTask[]): Map<string, Sample[]> {
  const samples = keyed(orThrow((faults) => readJson<(Sample | Sample[])[]>(file, 'generations', faults)));
  if (samples.length === 0) throw new InputError([{ file, message: 'expected at least one sample' }]);
  const numbers = (field: 'row' | 'id'): Map<number | string, Task> =>
    new Map(tasks.map((task, position) => [task.function.repoexec?.[field] ?? position, task]));
  const rows = Math.max(...(numbers('row').keys() as Iterable<number>)) + 1;
  const isById = samples.some(({ key }) => typeof key === 'number' && key >= rows);
  const known = new Map([...numbers(isById ? 'id' : 'row'), ...tasks.map((task) => [task.id, task] as const)]);
  const last = Math.max(...(numbers(isById ? 'id' : 'row').keys() as Iterable<number>));

  const [byTask, strangers] = [new Map<string, Sample[]>(), new Set<number | string>()];
  for (const { key, sample } of samples) {
    const id = known.get(key)?.id;
    if (id !== undefined) byTask.set(id, [...(byTask.get(id) ?? []), sample]);
    // A gap is a row that the suite leaves out.
    else if (typeof key === 'string' || key > last) strangers.add(key);
  }
  if (strangers.size === 0) return byTask;
  const found = shorten([...strangers].map((key) => JSON.stringify(key)).join(', '), 200);
  throw new InputError([
    { file, message: `expected samples for the suite's ${counted(rows, 'row')}, found some for ${found}` },
  ]);
}

/** RepoExec's `generations.json`, one attempt for each sample. `all` are the tasks of the suite, selected or not. */
export function generationsAgent(file: string, all: Task[]): Agent {
  const tasks = all.filter((task) => task.kind === 'function');
  if (new Set(tasks.map(({ suite }) => suite)).size > 1 || tasks.length < all.length) {
    throw new InputError('--generations goes with one suite of kind "function"');
  }
  const samples = samplesByTask(file, tasks);
  return {
    name: 'generations',
    stored: {
      count: ({ id }) => samples.get(id)?.length ?? 0,
      port(task, attempt) {
        const sample = samples.get(task.id)?.[attempt - 1];
        if (task.kind !== 'function' || sample === undefined) return EMPTY_PORT;
        return typeof sample === 'string'
          ? FUNCTION_TARGET.portInCompletion(task, sample)
          : FUNCTION_TARGET.portInReply(task, sample.prediction ?? '');
      },
    },
  };
}
