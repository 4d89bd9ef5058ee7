import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { InputError, LastingError } from '../../../specs/errors.ts';
import { type Files, filesOf, readFolder, writeAtomically } from '../../../specs/files/folder.ts';
import { formatJson } from '../../../specs/files/json.ts';
import type { SuiteFile } from '../../../specs/formats/suite.ts';
import { type CaseLine, caseLineOf, casesOf, formatCases, splitCases } from '../../../specs/suite/cases.ts';
import type { Selection } from '../../../specs/suite/select.ts';
import type { DrivenFunctionTask, DriverTask, PortTask, Suite } from '../../../specs/suite/task.ts';
import type { WorkOptions } from '../../runs/events.ts';
import { loadTasks } from '../../targets/tasks.ts';
import { Checkpoint } from '../lock/checkpoint.ts';
import { eachTask } from '../lock/each-task.ts';
import { checkMutantOptions, type MutantOptions, vetWithMutants } from '../lock/mutants.ts';
import { reportOf, type TaskReport } from '../lock/report.ts';
import type { TaskContext } from '../lock/vetting.ts';
import { SuiteCopy } from './copy.ts';
import { type Draw, drawCases, GENERATOR, hasGenerator } from '../../../oracle/generator/draw.ts';

/** The seed of the cases that ship with portjudge. */
export const BUNDLED_SEED = 'bundled';

/** The number of hidden cases for a task that has none yet. */
const DEFAULT_COUNT = 72;

export interface CasesOptions extends MutantOptions, Selection, WorkOptions {
  suites: string[];
  seed: string | number;
  /** A new or empty folder. One suite becomes that folder; several go below it, by name. */
  out?: string;
  /** Rewrites each task's own `cases.jsonl` and `lock.json`, instead of making a copy. */
  inPlace?: boolean;
  /** Hidden cases for each task. Default: as many as it has. */
  count?: number;
}

export interface CasesResult {
  /** The folders of the minted suites. */
  suites: string[];
  tasks: TaskReport[];
}

const NO_GENERATOR = 'expected this generator, without which no cases can be drawn';

function checkOptions(options: CasesOptions): void {
  if (String(options.seed) === '') throw new InputError('--seed: expected some text, found none');
  if (Boolean(options.out) === Boolean(options.inPlace))
    throw new InputError('expected either --out DIR or --in-place');
  checkMutantOptions(options);
}

/** The task's own cases are drawn again with those that hardening added kept. A private set takes none of them. */
async function drawLines(sandboxes: Sandboxes, task: DriverTask, set: Draw['set'], options: CasesOptions) {
  const { hidden } = splitCases(task.cases);
  const hardened = set === 'public' ? hidden.filter(({ isHardened }) => isHardened) : [];
  const count = options.count ?? (hidden.length - hardened.length || DEFAULT_COUNT);
  const drawn = await drawCases(sandboxes, task, { seed: String(options.seed), count, set });
  const ids = new Set(casesOf(drawn).map(({ id }) => id));
  const kept = hardened
    .filter(({ id }) => !ids.has(id))
    .map((entry): CaseLine => ({ ...caseLineOf(entry), group: entry.group, hardened: true }));
  const found = drawn.filter(({ visible }) => !visible).length;
  return {
    lines: [...drawn, ...kept],
    notes: found < count ? [`its generator gave only ${found} distinct cases`] : [],
  };
}

async function mint(
  context: TaskContext,
  task: PortTask | DrivenFunctionTask,
  options: CasesOptions,
): Promise<{ files: Files; report: TaskReport }> {
  if (task.alterations) throw new LastingError('its original is altered; mint from the plain suite, then alter that');
  if (!hasGenerator(task)) throw new LastingError(`${join(task.folder, GENERATOR)}: ${NO_GENERATOR}`);
  const set = options.inPlace || String(options.seed) === BUNDLED_SEED ? 'public' : 'private';
  const { lines, notes } = await drawLines(context.sandboxes, task, set, options);
  const { vetting, added } = await vetWithMutants(context, { ...task, cases: casesOf(lines) }, options, {
    avoided: set === 'private' ? task.cases : [],
  });

  const { hidden } = splitCases(casesOf(lines).filter(({ id }) => id in vetting.lock.outputs));
  const known = new Set(task.cases.map(({ id }) => id));
  const shared = options.inPlace ? undefined : hidden.filter(({ id }) => known.has(id)).length;
  const report = {
    ...reportOf(task, vetting),
    shared,
    added: options.harden ? added.length : undefined,
    notes: [...vetting.notes, ...notes],
  };
  return {
    files: filesOf({ 'cases.jsonl': formatCases([...lines, ...added]), 'lock.json': formatJson(vetting.lock) }),
    report,
  };
}

async function rewrite(task: DriverTask, files: Files): Promise<'written' | 'unchanged'> {
  const old = readFolder(task.folder);
  const changed = [...files].filter(([name, data]) => !old.get(name)?.equals(data));
  for (const [name, data] of changed) await writeAtomically(join(task.folder, name), data);
  return changed.length > 0 ? 'written' : 'unchanged';
}

/** The seed is left out, because the origin is printed beside every score. */
function mintedOrigin({ origin }: Suite): Partial<SuiteFile> {
  return { origin: origin.startsWith('minted') ? origin : `minted from ${origin}` };
}

/** Draws new cases from each task's generator, and vets them as `lock` does. A task that fails is left out. */
export async function cases(options: CasesOptions): Promise<CasesResult> {
  checkOptions(options);
  const tasks = loadTasks(options.suites, { ...options, mayLackCases: options.inPlace });
  const { out, seed, count, runs, mutants, harden } = options;
  const command = ['cases', String(seed), count, runs, mutants, harden];
  const copy = out ? new SuiteCopy(out, tasks, command, mintedOrigin) : undefined;
  if (!tasks.some(hasGenerator)) {
    throw new InputError(tasks.map(({ folder }) => ({ file: join(folder, GENERATOR), message: NO_GENERATOR })));
  }
  await copy?.start();
  const reports = await eachTask(tasks, options, {
    checkpoint:
      copy?.checkpoint ?? Checkpoint.inHome(options.home, [command, tasks.map(({ folder }) => realpathSync(folder))]),
    isKept: copy && ((task) => copy.has(task)),
    async run(context, task) {
      const { files, report } = await mint(context, task, options);
      if (report.status === 'failed') return report;
      if (copy === undefined) return { ...report, status: await rewrite(task, files) };
      await copy.add(task, new Map([...readFolder(task.folder), ...files]));
      return report;
    },
  });
  return { suites: copy?.folders ?? [], tasks: reports };
}
