import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { digestOf } from '../digest.ts';
import { type Fault, throwIfFaults } from '../errors.ts';
import { danglingLinks, type Files, filesOf, isFolder, readFolder, subfolders } from '../files/folder.ts';
import { readJson } from '../files/json.ts';
import { readSource, readText } from '../files/text.ts';
import { isPresent } from '../files/bytes.ts';
import type { Alterations } from '../formats/suite.ts';
import { didYouMean } from '../nearest.ts';
import { packagePath } from '../package.ts';
import { readCases } from './cases.ts';
import { CHECK_FILE, type TargetFunction } from './function.ts';
import type { Lock } from './lock.ts';
import {
  type Case,
  DEFAULT_LIMITS,
  type Driver,
  solutionFolder,
  type Library,
  type LibraryFile,
  type SourceName,
  type Suite,
  type SuiteFile,
  type Task,
  type TaskFile,
} from './task.ts';

export const ALTERATIONS_FILE = 'alterations.json';

/** A C suite may hold C++ drivers, and the other way round. */
const DRIVERS: Record<SourceName, Record<string, SourceName>> = {
  python: { 'driver.py': 'python' },
  c: { 'driver.c': 'c', 'driver.cpp': 'cpp' },
  cpp: { 'driver.cpp': 'cpp', 'driver.c': 'c' },
};

/** What reading a suite needs to know about languages. `runner/targets/tasks.ts` supplies it. */
export interface Languages {
  /** The names of the targets that a port task can have. */
  targets: string[];
  /** Takes the place of each port suite's own target. */
  chosen?: string;
  /** Accepts a task that has no case yet. */
  mayLackCases?: boolean;
  /** The entries of a task's `forbid` that concern one target. */
  forbiddenIn(target: string, forbid: string[]): string[];
  /** Reads the files that only a function task has. `tests` are those of its check script, if it has one. */
  readFunction(folder: string, faults: Fault[]): { target?: TargetFunction; tests?: Case[] };
}

/** Run folders of format 1 have this in the digest of a task with a check script, and they must still resume. */
const NO_DRIVER_IN_DIGEST = {
  name: 'driver.py',
  language: 'python',
  code: Buffer.from('raise SystemExit("this task is judged by its check script, and has no driver")\n'),
};

/** Reads every task of the named suites, each a folder or a bundled name. Throws all faults at once. */
export function readTasks(names: readonly string[], languages: Languages): Task[] {
  const faults: Fault[] = [];
  const folders = new Map(names.flatMap((name) => locate(name, faults)).map((folder) => [resolve(folder), folder]));
  const tasks = [...folders.values()].flatMap((folder) => readSuite(folder, languages, faults));
  const seen = new Map<string, Suite>();
  for (const suite of new Set(tasks.map((task) => task.suite))) {
    const twin = seen.get(suite.name);
    const file = join(suite.folder, 'suite.json');
    if (twin) faults.push({ file, message: `the name "${suite.name}" is also that of the suite in ${twin.folder}` });
    seen.set(suite.name, suite);
  }
  throwIfFaults(faults);
  return tasks;
}

function locate(name: string, faults: Fault[]): string[] {
  if (existsSync(join(name, 'suite.json'))) return [name];
  const bundled = subfolders(packagePath('suites'));
  if (bundled.includes(name)) return [packagePath('suites', name)];
  if (isFolder(name)) return [name];
  const expected = `expected a suite folder or a bundled suite (${bundled.join(', ')})`;
  faults.push({ file: name, message: expected + didYouMean(name, bundled) });
  return [];
}

function kindMismatch({ kind, source, target, python }: SuiteFile, targets: string[]): string | undefined {
  if (kind === 'function') {
    const isPython = source === 'python' && target === 'python';
    return isPython ? undefined : 'expected "source" and "target" to be "python" in a suite of kind "function"';
  }
  const hint = target === 'python' ? '; "python" needs "kind": "function"' : `, found "${target}"`;
  if (!targets.includes(target)) return `target: expected ${targets.join(' or ')}${hint}`;
  return python === undefined ? undefined : '"python" needs "kind": "function"';
}

function readSuite(folder: string, languages: Languages, faults: Fault[]): Task[] {
  const before = faults.length;
  const path = join(folder, 'suite.json');
  const file = readJson<SuiteFile>(path, 'suite', faults);
  if (!existsSync(path)) return [];
  const mismatch = file && kindMismatch(file, languages.targets);
  if (mismatch) faults.push({ file: path, message: mismatch });
  const isBundled = resolve(folder, '..') === packagePath('suites');
  // A broken suite.json yields no tasks, but their files are still read, so that all faults show at once.
  const suite = file && { ...file, folder, origin: isBundled ? 'bundled' : (file.origin ?? 'local') };
  faults.push(...danglingLinks(folder));
  const tasks = subfolders(folder).flatMap((name) => {
    faults.push(...danglingLinks(join(folder, name)).filter(({ file }) => !file?.endsWith('library.json')));
    const library = readLibrary(name, join(folder, name), faults);
    const names = subfolders(library.folder).filter((task) => task !== 'src');
    return names.flatMap((task) => readTask(task, suite, library, languages, faults) ?? []);
  });
  if (tasks.length === 0 && faults.length === before) {
    faults.push({ file: folder, message: 'expected at least one task, at <library>/<task>/' });
  }
  return tasks;
}

export function libraryDigest({ pip, apt, link, flags }: LibraryFile, src: Files): string {
  return digestOf({ pip, apt, link, flags, src });
}

/** The keys that would do nothing, because another that they rest on is missing. */
function idleKeys({ pip, apt, docs = {}, coverage = {} }: LibraryFile): string[] {
  const needs: [key: string, value: unknown, other: string, otherValue: unknown][] = [
    ['docs.readme', docs.readme, 'pip', pip?.[0]],
    ['docs.sdist', docs.sdist, 'pip', pip?.[0]],
    ['docs.apt', docs.apt, 'apt or docs.packages', apt?.[0] ?? docs.packages?.[0]],
    ['docs.packages', docs.packages, 'docs.apt', docs.apt],
    ['docs.aptSource', docs.aptSource, 'apt', apt?.[0]],
    ['coverage.build', coverage.build, 'coverage.aptSource', coverage.aptSource],
    ['coverage.link', coverage.link, 'coverage.aptSource', coverage.aptSource],
    ['coverage.tools', coverage.tools, 'coverage.build', coverage.build],
  ];
  return needs.flatMap(([key, value, other, otherValue]) => (value && !otherValue ? `${key} needs ${other}` : []));
}

function readLibrary(name: string, folder: string, faults: Fault[]): Library {
  const path = join(folder, 'library.json');
  const file = readJson<LibraryFile>(path, 'library', faults) ?? {};
  faults.push(...idleKeys(file).map((message) => ({ file: path, message })));
  return { ...file, name, folder, digest: libraryDigest(file, readFolder(join(folder, 'src'))) };
}

function readDriver(folder: string, source: SourceName | undefined, faults: Fault[]): Driver | undefined {
  const expected = source === undefined ? { ...DRIVERS.python, ...DRIVERS.c } : DRIVERS[source];
  const [found, second] = Object.entries(expected).filter(([name]) => existsSync(join(folder, name)));
  if (found === undefined || second !== undefined) {
    const names = Object.keys(expected).join(' or ');
    faults.push({ file: folder, message: `expected one driver (${names}), found ${found ? 'several' : 'none'}` });
    return undefined;
  }
  const [name, language] = found;
  const code = readSource(join(folder, name), faults);
  return code && { name, language, code };
}

/** A passage `<!--if rust-->…<!--else-->…<!--end-->` of a spec is for that target, and its optional second half for the others. */
function specFor(target: string, spec: string): string {
  const passage = /<!--if (\w+)-->((?:(?!<!--).)*)(?:<!--else-->((?:(?!<!--).)*))?<!--end-->/gs;
  return spec.replace(passage, (_, name: string, own: string, other?: string) =>
    name === target ? own : (other ?? ''),
  );
}

/** The text of each page in a `spec/` folder, by its path there. */
function readPages(folder: string, faults: Fault[]): [string, string][] {
  const paths = [...readFolder(folder).keys()];
  if (paths.length === 0) faults.push({ file: folder, message: 'expected a folder with at least one page' });
  return paths.map((path) => [path, readText(join(folder, path), faults) ?? '']);
}

function readTask(
  name: string,
  suite: Suite | undefined,
  library: Library,
  languages: Languages,
  faults: Fault[],
): Task | undefined {
  const folder = join(library.folder, name);
  const has = (file: string): boolean => isPresent(join(folder, file));
  const optional = <T>(file: string, read: (path: string) => T): T | undefined =>
    has(file) ? read(join(folder, file)) : undefined;
  const file = optional('task.json', (path) => readJson<TaskFile>(path, 'task', faults)) ?? {};
  const lock = optional('lock.json', (path) => readJson<Lock>(path, 'lock', faults));
  const alterations = optional(ALTERATIONS_FILE, (path) => readJson<Alterations>(path, 'alterations', faults));
  const pages = optional('spec', (path) => readPages(path, faults));
  const specText = optional('spec.md', (path) => readText(path, faults));
  const isFunction = suite ? suite.kind === 'function' : has('function.json');
  const { target: wanted, tests = [] } = isFunction ? languages.readFunction(folder, faults) : {};
  const hasScript = isFunction && has(CHECK_FILE);
  const driver = hasScript ? undefined : readDriver(folder, suite?.source, faults);
  const cases = hasScript ? tests : readCases(join(folder, 'cases.jsonl'), faults, languages.mayLackCases);
  if (hasScript && has('driver.py')) {
    faults.push({ file: folder, message: `expected ${CHECK_FILE} or driver.py, found both` });
  }
  if (isFunction && !hasScript && suite?.python !== undefined) {
    faults.push({ file: folder, message: `expected ${CHECK_FILE}, since "python" in suite.json is not for drivers` });
  }
  const { executable } = file;
  if (alterations && (isFunction || executable)) {
    faults.push({
      file: join(folder, ALTERATIONS_FILE),
      message: 'expected no changes to a function task or a ready-built executable',
    });
  }
  if (pages && isFunction)
    faults.push({ file: join(folder, 'spec'), message: 'expected spec.md alone in a function task' });
  if (executable && !has(executable.file)) {
    faults.push({ file: join(folder, executable.file), message: 'expected this executable, which task.json names' });
  }
  if (suite === undefined) return undefined;

  const target = isFunction ? suite.target : (languages.chosen ?? suite.target);
  const forbid = languages.forbiddenIn(target, file.forbid ?? []);
  const content = {
    limits: { ...DEFAULT_LIMITS, ...file.limits },
    spec: specText && specFor(target, specText),
    pages: pages && filesOf(Object.fromEntries(pages.map(([path, text]) => [path, specFor(target, text)]))),
    target,
  };
  const digest = digestOf({
    ...{ ...content, forbid, executable, driver: driver ?? NO_DRIVER_IN_DIGEST, function: wanted },
    python: suite.python,
    alterations,
    groups: cases.some(({ group }) => group) ? cases.map(({ group }) => group ?? '') : undefined,
    library: library.digest,
    docs: isFunction ? undefined : library.docs,
    cases: cases.map(({ id, count, markedVisible }) => `${id} ${count} ${markedVisible}`),
    lock: lock && { outputs: lock.outputs, dropped: lock.dropped },
  });
  const id = `${suite.name}/${library.name}/${name}`;
  const hasSolution = isFolder(solutionFolder({ folder, suite, target }));
  const task = { ...content, id, name, folder, suite, library, tier: file.tier, cases, lock, hasSolution, digest };
  if (wanted?.check) return { ...task, kind: 'function', function: { ...wanted, check: wanted.check } };
  if (driver === undefined) return undefined;
  return {
    ...task,
    driver,
    executable,
    alterations,
    ...(wanted ? { kind: 'function', function: wanted } : { kind: 'port', forbid }),
  };
}
