import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { InputError, LastingError } from '../../../specs/errors.ts';
import {
  filesOf,
  readFolder,
  removeStaleDrafts,
  under,
  writeAtomically,
  writeFolderAtomically,
} from '../../../specs/files/folder.ts';
import { formatJson } from '../../../specs/files/json.ts';
import { realPath, requireOutFolder } from '../../../specs/files/output.ts';
import { type CaseLine, inputId, inputOf, splitCases } from '../../../specs/suite/cases.ts';
import type { Selection } from '../../../specs/suite/select.ts';
import type { Case, DriverTask, Task } from '../../../specs/suite/task.ts';
import type { WorkOptions } from '../../runs/events.ts';
import { loadTasks } from '../../targets/tasks.ts';
import { eachTask } from '../lock/each-task.ts';
import { reportOf, type TaskReport } from '../lock/report.ts';
import { vetTask } from '../lock/vetting.ts';
import { mintedSuite, type MintedTask } from './copy.ts';
import { drawCases, GENERATOR } from './draw.ts';

/** The seed of the cases that ship with portjudge. */
export const BUNDLED_SEED = 'bundled';

const DEFAULT_COUNT = 72;

export interface CasesOptions extends Selection, WorkOptions {
  suites: string[];
  seed: string | number;
  /** A new or empty folder. One suite becomes that folder; several go below it, by name. */
  out?: string;
  /** Rewrites each task's own `cases.jsonl` and `lock.json`, instead of making a copy. */
  inPlace?: boolean;
  /** Hidden cases for each task. Default: 72. */
  count?: number;
  runs?: number;
}

export interface CasesResult {
  /** The folders of the minted suites. */
  suites: string[];
  tasks: TaskReport[];
}

const NO_GENERATOR = 'expected this generator, without which no cases can be drawn';

function hasGenerator({ folder }: Pick<Task, 'folder'>): boolean {
  return existsSync(join(folder, GENERATOR));
}

function checkOptions({ out, inPlace, seed }: CasesOptions): void {
  if (String(seed) === '') throw new InputError('--seed: expected some text, found none');
  if (Boolean(out) === Boolean(inPlace)) throw new InputError('expected either --out DIR or --in-place');
  if (out) requireOutFolder(out, { mustBeEmpty: true });
}

function casesOf(lines: CaseLine[]): Case[] {
  return lines.map((line, index) => {
    const input = inputOf(line);
    return { ...input, id: inputId(input), line: index + 1, count: 1, markedVisible: line.visible === true };
  });
}

async function mint(
  sandboxes: Sandboxes,
  task: DriverTask,
  options: CasesOptions,
): Promise<MintedTask & { report: TaskReport }> {
  if (!hasGenerator(task)) throw new LastingError(`${join(task.folder, GENERATOR)}: ${NO_GENERATOR}`);
  const { inPlace, count = DEFAULT_COUNT, runs } = options;
  const seed = String(options.seed);
  const set = inPlace || seed === BUNDLED_SEED ? 'public' : 'private';
  const lines = await drawCases(sandboxes, task, { seed, count, set });
  const cases = casesOf(lines);
  const vetting = await vetTask(sandboxes, { ...task, cases }, runs);

  const { hidden } = splitCases(cases.filter(({ id }) => id in vetting.lock.outputs));
  const known = new Set(task.cases.map(({ id }) => id));
  const shared = inPlace ? undefined : hidden.filter(({ id }) => known.has(id)).length;
  const drawn = lines.filter(({ visible }) => !visible).length;
  const notes = [...vetting.notes, ...(drawn < count ? [`its generator gave only ${drawn} distinct cases`] : [])];
  const files = filesOf({
    'cases.jsonl': lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
    'lock.json': formatJson(vetting.lock),
  });
  return { task, files, report: { ...reportOf(task, vetting), shared, notes } };
}

async function rewrite({ task, files }: MintedTask): Promise<'written' | 'unchanged'> {
  const old = readFolder(task.folder);
  const changed = [...files].filter(([name, data]) => !old.get(name)?.equals(data));
  for (const [name, data] of changed) await writeAtomically(join(task.folder, name), data);
  return changed.length > 0 ? 'written' : 'unchanged';
}

async function writeCopies(out: string, tasks: Task[], minted: MintedTask[]): Promise<string[]> {
  const suites = [...new Set(tasks.map(({ suite }) => suite))];
  const copies = suites
    .map((suite) => ({ name: suite.name, files: mintedSuite(suite, minted) }))
    .filter(({ files }) => files.size > 0);
  const isAlone = suites.length === 1;
  const all = new Map(copies.flatMap(({ name, files }) => [...(isAlone ? files : under(name, files))]));
  if (all.size > 0) await writeFolderAtomically(realPath(out), all);
  return copies.map(({ name }) => (isAlone ? out : join(out, name)));
}

/** Draws new cases from each task's generator, and vets them as `lock` does. A task that fails is left out. */
export async function cases(options: CasesOptions): Promise<CasesResult> {
  checkOptions(options);
  const tasks = loadTasks(options.suites, options);
  if (!tasks.some(hasGenerator)) {
    throw new InputError(tasks.map(({ folder }) => ({ file: join(folder, GENERATOR), message: NO_GENERATOR })));
  }
  if (options.out) removeStaleDrafts(dirname(realPath(options.out)));
  const minted: MintedTask[] = [];
  const reports = await eachTask(tasks, options, async (sandboxes, task) => {
    const { report, ...made } = await mint(sandboxes, task, options);
    if (report.status === 'failed') return report;
    if (options.inPlace) return { ...report, status: await rewrite(made) };
    minted.push(made);
    return report;
  });
  // Hours may have passed, and the copy replaces whatever is there.
  checkOptions(options);
  return { suites: options.out ? await writeCopies(options.out, tasks, minted) : [], tasks: reports };
}
