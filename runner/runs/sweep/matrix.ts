import { existsSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { imageName } from '../../../images/recipes/recipe.ts';
import { type Fault, throwIfFaults } from '../../../specs/errors.ts';
import type { ValuePath } from '../../../specs/files/schema.ts';
import { orThrow } from '../../../specs/files/text.ts';
import { readSettings } from '../../../specs/files/yaml.ts';
import type { AxisEntry, SubsetEntry, SweepFile } from '../../../specs/formats/sweep.ts';
import type { Selection } from '../../../specs/suite/select.ts';
import { STORED_AGENTS } from '../../agents/options.ts';
import { isCli } from '../../agents/registry.ts';
import { hasRuntime, TARGET_NAMES } from '../../targets/registry.ts';
import { pathSettings, type Settings } from '../settings.ts';

type OneOrMany<T> = T | T[];

/** One value on one axis. `at` is where the file gives it. */
interface Entry<T> {
  name: string;
  at: ValuePath;
  value: T;
}

export type Subset = Selection & { suites: string[]; failedIn?: string };

/** One run of a sweep. */
export interface Cell {
  name: string;
  subset: Entry<Subset>;
  settings: Settings;
  attempts?: number;
  /** The entries that make up its settings, the agent's first. */
  parts: Entry<Partial<Settings>>[];
}

export interface Matrix {
  cells: Cell[];
  labels: Record<string, string>;
  maxCost?: number;
  faultAt: (path: ValuePath, message: string) => Fault;
}

const MAX_CELLS = 10_000;

/** These agents talk to no model, so the models and their settings do not multiply them. */
const WITHOUT_MODEL = ['reference', 'nop', 'script'];
const OF_MODEL = ['model', 'baseUrl', 'maxSteps', 'maxTokens', 'maxCost', 'commandTimeout'];

function listOf<T>(value: OneOrMany<T> | undefined): T[] | undefined {
  return value === undefined ? undefined : Array.isArray(value) ? value : [value];
}

function stem(path: string): string {
  return basename(path, extname(path));
}

/** Paths in the file start from its folder. */
function located(settings: Partial<Settings>, folder: string): Partial<Settings> {
  const paths = [...pathSettings(settings, 'file'), ...pathSettings(settings, 'folder')];
  return { ...settings, ...Object.fromEntries(paths.map(([key, path]) => [key, resolve(folder, path)])) };
}

function subsetOf(entry: string | SubsetEntry, index: number, folder: string): Entry<Subset> {
  const { name, suite, only, tier, category, tasks, failedIn, ...rest } =
    typeof entry === 'string' ? ({ suite: entry } as SubsetEntry) : entry;
  const given = [suite].flat();
  const suites = given.map((path) =>
    /[./]/.test(path) || existsSync(join(folder, path, 'suite.json')) ? resolve(folder, path) : path,
  );
  const near = (path?: string): string | undefined => (path === undefined ? undefined : resolve(folder, path));
  const filters = {
    only: listOf(only),
    tier: listOf(tier),
    category: listOf(category),
    tasks: near(tasks),
    failedIn: near(failedIn),
  };
  const words = [...given.map((path) => basename(path)), tier, category, rest.sample, rest.context, rest.runtime];
  return { name: name ?? words.flat().join(' '), at: ['suites', index], value: { ...rest, ...filters, suites } };
}

function inTargets(subset: Entry<Subset>, targets?: string[]): Entry<Subset>[] {
  const { name, at, value } = subset;
  // A runtime is for those targets that have it. If none has, it stays, so that the fault is reported.
  const owners = targets?.filter((target) => hasRuntime(target, value.runtime ?? '')) ?? [];
  const inTarget = (target: string): Entry<Subset> => {
    const runtime = owners.length === 0 || owners.includes(target) ? value.runtime : undefined;
    return { name: `${name} ${target}`, at, value: { ...value, target, runtime } };
  };
  return targets?.map(inTarget) ?? [subset];
}

function axisOf(
  file: SweepFile,
  axis: 'agents' | 'models' | 'refine',
  key: string,
  folder: string,
): Entry<Partial<Settings>>[] {
  return (file[axis] ?? []).map((entry, index) => {
    const { name, ...value }: AxisEntry = typeof entry === 'string' ? { [key]: entry } : entry;
    const { agent, script, model, refine, rounds } = value;
    const words = [agent && (isCli(agent) ? agent : stem(agent)), script && stem(script), model, refine, rounds];
    return {
      name: name ?? words.join(' '),
      at: [axis, index],
      value: refine === 'none' ? {} : located(value as Partial<Settings>, folder),
    };
  });
}

/** The shared settings, less those that mean nothing to this agent. */
function sharedFor(agent: string, shared: Partial<Settings>): Partial<Settings> {
  if (STORED_AGENTS.includes(agent)) return {};
  const meaningless = WITHOUT_MODEL.includes(agent) ? OF_MODEL : isCli(agent) ? ['commandTimeout'] : [];
  return Object.fromEntries(Object.entries(shared).filter(([key]) => !meaningless.includes(key)));
}

/** Reads a sweep file and multiplies its axes out. A cell's name does not change when an axis grows. */
export function readMatrix(path: string): Matrix {
  const { value: file, faultAt } = orThrow((faults) => readSettings<SweepFile>(path, 'sweep', faults));
  const unknown = (file.targets ?? []).findIndex((target) => !TARGET_NAMES.includes(target));
  if (unknown >= 0) throwIfFaults([faultAt(['targets', unknown], `expected ${TARGET_NAMES.join(' or ')}`)]);
  const folder = dirname(path);
  const subsets = file.suites.flatMap((entry, index) => inTargets(subsetOf(entry, index, folder), file.targets));
  const [models, refinements] = [axisOf(file, 'models', 'model', folder), axisOf(file, 'refine', 'refine', folder)];
  const size = [subsets, file.agents ?? [], models, refinements].reduce((n, axis) => n * (axis.length || 1), 1);
  if (size > MAX_CELLS)
    throwIfFaults([faultAt([], `expected axes that multiply to at most ${MAX_CELLS}, found ${size}`)]);
  const choices = <T>(entries: T[], applies: boolean): T[][] =>
    applies && entries.length > 0 ? entries.map((entry) => [entry]) : [[]];

  const configurations = axisOf(file, 'agents', 'agent', folder).flatMap((agent) => {
    const { agent: name = '', model } = agent.value;
    const shared = sharedFor(name, located(file.settings ?? {}, folder));
    return choices(models, model === undefined && !WITHOUT_MODEL.includes(name)).flatMap((chosenModel) =>
      choices(refinements, !STORED_AGENTS.includes(name)).map((refinement) => {
        const parts = [agent, ...chosenModel, ...refinement];
        return { parts, settings: Object.assign({ ...shared }, ...parts.map(({ value }) => value)) as Settings };
      }),
    );
  });
  const cells = subsets.flatMap((subset) =>
    configurations.flatMap(({ parts, settings }) =>
      (listOf(file.attempts) ?? [undefined]).map((attempts) => {
        const named = [subset, ...parts.filter(({ value }) => Object.keys(value).length > 0)];
        const count = Array.isArray(file.attempts) ? [`x${attempts}`] : [];
        return {
          name: [...named.map(({ name }) => imageName(name)), ...count].join('_'),
          subset,
          settings,
          attempts,
          parts,
        };
      }),
    ),
  );
  const twins = cells.filter((cell, index) => cells.findIndex(({ name }) => name === cell.name) !== index).slice(0, 1);
  throwIfFaults(
    twins.map((cell) => {
      const first = cells.find(({ name }) => name === cell.name);
      const own = [cell.subset, ...cell.parts].find(
        (entry) => entry !== first?.subset && !first?.parts.includes(entry),
      );
      return faultAt(own?.at ?? ['attempts'], `two cells would be named "${cell.name}": give this entry a "name"`);
    }),
  );
  return { cells, labels: file.labels ?? {}, maxCost: file.maxCost, faultAt };
}
