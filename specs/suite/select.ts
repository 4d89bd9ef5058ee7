import picomatch from 'picomatch';
import { byText, digestOf, sha256 } from '../digest.ts';
import { InputError } from '../errors.ts';
import { filledLines, orThrow, readText } from '../files/text.ts';
import type { ContextLevel } from './function.ts';
import { didYouMean } from '../nearest.ts';
import type { Task } from './task.ts';

/** Which tasks to take. Every part that is given must hold; within a list, any one entry. */
export interface Selection {
  /** Globs on task ids. A suite's or a library's id takes all its tasks. */
  only?: string[];
  tier?: string[];
  category?: string[];
  /** A file of task ids, one a line. */
  tasks?: string;
  sample?: number;
  seed?: string | number;
  /** How much of a function's dependencies its brief shows. Default `full`. */
  context?: ContextLevel;
  /** The language to port to. Default: each suite's own. */
  target?: string;
  /** The release that ports run on, such as `node-22`. Default: the target's oldest. */
  runtime?: string;
}

/** The level is part of the brief, and so of the digest. */
function atLevel(tasks: Task[], level: ContextLevel | undefined): Task[] {
  if (level !== undefined && !tasks.some((task) => task.kind === 'function')) {
    throw new InputError('--context is for suites of kind "function", and no such task is selected');
  }
  if (level === undefined || level === 'full') return tasks;
  return tasks.map((task) =>
    task.kind === 'function'
      ? ({ ...task, function: { ...task.function, level }, digest: digestOf([task.digest, level]) } as Task)
      : task,
  );
}

export function selectTasks(all: Task[], selection: Selection): Task[] {
  const { only, tier, category, tasks: file, sample, seed, context } = selection;
  const filters = [
    anyOf(all, '--only', only, (task) => task.id, globMatcher),
    anyOf(all, '--tier', tier, (task) => task.tier),
    anyOf(all, '--category', category, (task) => task.library.category),
    file === undefined ? () => true : listedIn(file, all),
  ];
  const selected = all.filter((task) => filters.every((keeps) => keeps(task)));
  if (selected.length === 0) throw new InputError('no task matches all of the selection flags together');
  return atLevel(sample === undefined ? selected : stratifiedSample(selected, sample, String(seed ?? 0)), context);
}

function globMatcher(glob: string): (id: string) => boolean {
  // With `bash`, a star crosses slashes: `py2js/*` and `*encode` both mean what they seem to.
  const matches = picomatch([glob || '/', `${glob.replace(/\/$/, '')}/**`], { bash: true, dot: true });
  return (id) => id === glob || matches(id);
}

function anyOf(
  all: Task[],
  flag: string,
  wanted: string[] | undefined,
  valueOf: (task: Task) => string | undefined,
  matcherOf = (entry: string) => (value: string) => value.toLowerCase() === entry.toLowerCase(),
): (task: Task) => boolean {
  if (wanted === undefined || wanted.length === 0) return () => true;
  const values = [...new Set(all.flatMap((task) => valueOf(task) ?? []))];
  const matchers = wanted.map((entry) => {
    const matches = matcherOf(entry);
    if (!values.some(matches)) throw new InputError(`${flag} "${entry}" matches no task${didYouMean(entry, values)}`);
    return matches;
  });
  return (task) => matchers.some((matches) => matches(valueOf(task) ?? ''));
}

function listedIn(file: string, all: Task[]): (task: Task) => boolean {
  const known = all.map((task) => task.id);
  const ids = orThrow((faults) => {
    const lines = filledLines(readText(file, faults) ?? '').filter(({ text }) => !text.startsWith('#'));
    if (lines.length === 0 && faults.length === 0) faults.push({ file, message: 'expected task ids, one a line' });
    for (const { line, text } of lines.filter((entry) => !known.includes(entry.text))) {
      faults.push({ file, line, message: `no task "${text}" in these suites${didYouMean(text, known)}` });
    }
    return new Set(lines.map(({ text }) => text));
  });
  return (task) => ids.has(task.id);
}

/** Tracks how far each group is behind its share of the sample. */
function shortfalls(
  tasks: Task[],
  groupOf: (task: Task) => string,
): { of(task: Task): number; take(task: Task): void } {
  const sizes = new Map<string, number>();
  const taken = new Map<string, number>();
  const add = (counts: Map<string, number>, task: Task): void =>
    void counts.set(groupOf(task), (counts.get(groupOf(task)) ?? 0) + 1);
  for (const task of tasks) add(sizes, task);
  return {
    of: (task) => (sizes.get(groupOf(task)) ?? 0) / (2 * (taken.get(groupOf(task)) ?? 0) + 1),
    take: (task) => add(taken, task),
  };
}

/** Each pick goes to the tier furthest behind, then to the library furthest behind (the Sainte-Laguë rule). */
function stratifiedSample(tasks: Task[], size: number, seed: string): Task[] {
  const tiers = shortfalls(tasks, (task) => task.tier ?? '');
  const libraries = shortfalls(tasks, (task) => `${task.suite.name}/${task.library.name}`);
  const ranked = tasks.map((task) => ({ task, rank: sha256(`${seed}\n${task.id}`) }));
  const left = new Set(ranked.sort((a, b) => byText(a.rank, b.rank)).map(({ task }) => task));
  while (left.size > Math.max(0, tasks.length - size)) {
    const pick = [...left].reduce((best, task) =>
      (tiers.of(task) - tiers.of(best) || libraries.of(task) - libraries.of(best)) > 0 ? task : best,
    );
    left.delete(pick);
    tiers.take(pick);
    libraries.take(pick);
  }
  return tasks.filter((task) => !left.has(task));
}
