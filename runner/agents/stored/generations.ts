import { InputError } from '../../../specs/errors.ts';
import { readJson } from '../../../specs/files/json.ts';
import { orThrow } from '../../../specs/files/text.ts';
import { functionInCompletion, functionInReply } from '../../targets/python/completion.ts';
import type { Site } from '../../../specs/suite/function.ts';
import { originalSite } from '../../targets/python/splice.ts';
import type { Sample } from '../../../specs/formats/function.ts';
import { EMPTY_PORT } from '../../../specs/port.ts';
import type { Task } from '../../../specs/suite/task.ts';
import { counted, shorten } from '../../../specs/visible.ts';
import { portOf } from '../../targets/python/candidate.ts';
import type { StoredAgent } from '../agent.ts';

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
function samplesByTask(file: string, tasks: Task[]): Map<string, Sample[]> {
  const samples = keyed(orThrow((faults) => readJson<(Sample | Sample[])[]>(file, 'generations', faults)));
  if (samples.length === 0) throw new InputError([{ file, message: 'expected at least one sample' }]);
  const numbers = (field: 'row' | 'id'): Map<number | string, Task> =>
    new Map(tasks.map((task, position) => [task.function?.repoexec?.[field] ?? position, task]));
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

function functionOf(sample: Sample, target: Site): string | undefined {
  return typeof sample === 'string'
    ? functionInCompletion(sample, target)
    : functionInReply(sample.prediction ?? '', target);
}

/** RepoExec's `generations.json`, one attempt for each sample. `tasks` are all those of the suite, selected or not. */
export function generationsAgent(file: string, tasks: Task[]): StoredAgent {
  if (new Set(tasks.map(({ suite }) => suite)).size > 1 || tasks.some((task) => task.function === undefined)) {
    throw new InputError('--generations goes with one suite of kind "function"');
  }
  const samples = samplesByTask(file, tasks);
  return {
    kind: 'stored',
    identity: { agent: 'generations', model: null },
    count: ({ id }) => samples.get(id)?.length ?? 0,
    port({ id, function: target }, attempt) {
      const sample = samples.get(id)?.[attempt - 1];
      const text = target && sample !== undefined ? functionOf(sample, originalSite(target)) : undefined;
      return text === undefined ? EMPTY_PORT : portOf(text);
    },
  };
}
