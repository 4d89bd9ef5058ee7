import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { digestOf } from '../digest.ts';
import { type Fault, throwIfFaults } from '../errors.ts';
import { type Files, isFolder, readFolder, subfolders } from '../files/folder.ts';
import { readJson } from '../files/json.ts';
import { readSource, readText } from '../files/text.ts';
import { CHECK_FILE, NO_DRIVER, readFunction } from '../../runner/targets/python/read.ts';
import { didYouMean } from '../nearest.ts';
import { packagePath } from '../package.ts';
import { readCases } from './cases.ts';
import type { Lock } from './lock.ts';
import {
  DEFAULT_LIMITS,
  type Library,
  type LibraryFile,
  type SourceName,
  type Suite,
  type SuiteFile,
  type Task,
  type TaskFile,
} from './task.ts';

/** A C suite may hold C++ drivers, and the other way round. */
const DRIVERS: Record<SourceName, Record<string, SourceName>> = {
  python: { 'driver.py': 'python' },
  c: { 'driver.c': 'c', 'driver.cpp': 'cpp' },
  cpp: { 'driver.cpp': 'cpp', 'driver.c': 'c' },
};

/** Reads every task of the named suites, each a folder or a bundled name. Throws all faults at once. */
export function readSuites(names: readonly string[]): Task[] {
  const faults: Fault[] = [];
  const folders = new Map(names.flatMap((name) => locate(name, faults)).map((folder) => [resolve(folder), folder]));
  const tasks = [...folders.values()].flatMap((folder) => readSuite(folder, faults));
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

function kindMismatch({ kind, source, target, python }: SuiteFile): string | undefined {
  if (kind === 'function') {
    const isPython = source === 'python' && target === 'python';
    return isPython ? undefined : 'expected "source" and "target" to be "python" in a suite of kind "function"';
  }
  if (target === 'python') return 'target: expected javascript or rust; "python" needs "kind": "function"';
  return python === undefined ? undefined : '"python" needs "kind": "function"';
}

function readSuite(folder: string, faults: Fault[]): Task[] {
  const before = faults.length;
  const path = join(folder, 'suite.json');
  const file = readJson<SuiteFile>(path, 'suite', faults);
  if (!existsSync(path)) return [];
  const mismatch = file && kindMismatch(file);
  if (mismatch) faults.push({ file: path, message: mismatch });
  const isBundled = resolve(folder, '..') === packagePath('suites');
  // A broken suite.json yields no tasks, but their files are still read, so that all faults show at once.
  const suite = file && { ...file, folder, origin: isBundled ? 'bundled' : (file.origin ?? 'local') };
  const tasks = subfolders(folder).flatMap((name) => {
    const library = readLibrary(name, join(folder, name), faults);
    const names = subfolders(library.folder).filter((task) => task !== 'src');
    return names.flatMap((task) => readTask(task, suite, library, faults) ?? []);
  });
  if (tasks.length === 0 && faults.length === before) {
    faults.push({ file: folder, message: 'expected at least one task, at <library>/<task>/' });
  }
  return tasks;
}

export function libraryDigest({ pip, apt, link, flags }: LibraryFile, src: Files): string {
  return digestOf({ pip, apt, link, flags, src });
}

function readLibrary(name: string, folder: string, faults: Fault[]): Library {
  const file = readJson<LibraryFile>(join(folder, 'library.json'), 'library', faults) ?? {};
  return { ...file, name, folder, digest: libraryDigest(file, readFolder(join(folder, 'src'))) };
}

function readDriver(folder: string, source: SourceName | undefined, faults: Fault[]): Task['driver'] | undefined {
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

function readTask(name: string, suite: Suite | undefined, library: Library, faults: Fault[]): Task | undefined {
  const folder = join(library.folder, name);
  const optional = <T>(file: string, read: (path: string) => T): T | undefined =>
    existsSync(join(folder, file)) ? read(join(folder, file)) : undefined;
  const file = optional('task.json', (path) => readJson<TaskFile>(path, 'task', faults)) ?? {};
  const lock = optional('lock.json', (path) => readJson<Lock>(path, 'lock', faults));
  const spec = optional('spec.md', (path) => readText(path, faults));
  const isFunction = suite ? suite.kind === 'function' : existsSync(join(folder, 'function.json'));
  const { target, tests = [] } = isFunction ? readFunction(folder, faults) : {};
  const hasScript = isFunction && existsSync(join(folder, CHECK_FILE));
  const driver = hasScript ? NO_DRIVER : readDriver(folder, suite?.source, faults);
  const cases = hasScript ? tests : readCases(join(folder, 'cases.jsonl'), faults);
  if (hasScript && existsSync(join(folder, NO_DRIVER.name))) {
    faults.push({ file: folder, message: `expected ${CHECK_FILE} or ${NO_DRIVER.name}, found both` });
  }
  if (isFunction && !hasScript && suite?.python !== undefined) {
    faults.push({ file: folder, message: `expected ${CHECK_FILE}, since "python" in suite.json is not for drivers` });
  }
  if (suite === undefined || driver === undefined) return undefined;

  const { forbid = [], executable } = file;
  if (executable && !existsSync(join(folder, executable.file))) {
    faults.push({ file: join(folder, executable.file), message: 'expected this executable, which task.json names' });
  }
  const content = { limits: { ...DEFAULT_LIMITS, ...file.limits }, forbid, driver, executable, spec, function: target };
  const digest = digestOf({
    ...content,
    target: suite.target,
    python: suite.python,
    library: library.digest,
    cases: cases.map(({ id, count, markedVisible }) => `${id} ${count} ${markedVisible}`),
    lock: lock && { outputs: lock.outputs, dropped: lock.dropped },
  });
  const id = `${suite.name}/${library.name}/${name}`;
  const hasSolution = isFolder(join(folder, 'solution'));
  return { ...content, id, name, folder, suite, library, tier: file.tier, cases, lock, hasSolution, digest };
}
