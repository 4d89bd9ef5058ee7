import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { byText } from '../../../specs/digest.ts';
import type { Fault } from '../../../specs/errors.ts';
import { isFile, isFolder, subfolders } from '../../../specs/files/folder.ts';
import { orThrow, readSource } from '../../../specs/files/text.ts';
import { groupBy } from '../../../specs/lists.ts';
import { readCaseFile, type UpstreamCase } from './case-file.ts';
import type { Driver, Pair } from './pair.ts';

export interface FoundTask {
  library: string;
  name: string;
  driver: Driver;
  /** The file that is named as its executable, if there is one. */
  executable?: string;
  cases: UpstreamCase[];
}

/** What a checkout holds of one pair. */
export interface Survey {
  pair: Pair;
  dataset: string;
  tasks: FoundTask[];
  invalidLines: Fault[];
  /** Drivers and case files. */
  missing: Fault[];
  notes: string[];
}

/** A driver and its executable are each in the library's folder or its `tests/`, not always where the cases say. */
function findTask(pair: Pair, dataset: string, cases: UpstreamCase[], missing: Fault[]): FoundTask[] {
  const [{ library, task: name, driverPath, file, line }] = cases as [UpstreamCase];
  const folder = join(dataset, library);
  const homes = [posix.dirname(driverPath), 'tests', '.'];
  const path = homes.map((home) => posix.join(home, name + pair.extension)).find((at) => isFile(join(folder, at)));
  if (path === undefined) {
    missing.push({ file: join(folder, driverPath), message: `expected this driver, which ${file}:${line} names` });
    return [];
  }
  const code = orThrow((faults) => readSource(join(folder, path), faults));
  const places = homes.flatMap((home) => [join(folder, home, name), join(folder, home, `${name}_executable`)]);
  // Upstream's evaluators run `testN` for C++, and `testN_executable` for Python.
  const executable = places.filter((at) => pair.source === 'cpp' || at.endsWith('_executable')).find(isFile);
  return [{ library, name, driver: { path, code }, executable, cases }];
}

/** The tasks that have a driver, as `<library>/testN`. */
function driversIn(pair: Pair, dataset: string): Set<string> {
  const ids = subfolders(dataset).flatMap((library) =>
    [join(dataset, library), join(dataset, library, 'tests')]
      .flatMap((folder) => (isFolder(folder) ? readdirSync(folder) : []))
      .filter((name) => name.replace(/^test\d+/, '') === pair.extension)
      .map((name) => `${library}/${posix.parse(name).name}`),
  );
  return new Set(ids.sort(byText));
}

function libraryOf(id: string): string {
  return posix.dirname(id);
}

function isOfficial(pair: Pair, library: string): boolean {
  return [...pair.official].some((id) => libraryOf(id) === library);
}

/** The case file of each library that has one. Only the paper's libraries must. */
function findCaseFiles(checkout: string, libraries: string[], { pair, missing, notes }: Survey): Map<string, string> {
  const found = new Map<string, string>();
  const seen = new Set<string>();
  for (const library of libraries) {
    const [best = '', ...others] = pair.caseFiles(library).map((path) => join(checkout, path));
    const file = [best, ...others].find(isFile);
    if (file !== undefined) found.set(library, file);
    if (file === best || seen.has(best)) continue;
    seen.add(best);
    if (file !== undefined) notes.push(`${best} is missing, so the cases are from ${file}`);
    else if (isOfficial(pair, library)) missing.push({ file: best, message: 'expected this case file' });
    else notes.push(`${best} is missing, so ${library} is left out`);
  }
  return found;
}

export function surveyPair(checkout: string, pair: Pair, takesAll: boolean): Survey {
  const dataset = join(checkout, pair.dataset);
  const survey: Survey = { pair, dataset, tasks: [], invalidLines: [], missing: [], notes: [] };
  const isWanted = (id: string): boolean => takesAll || pair.official.has(id);
  const drivers = [...driversIn(pair, dataset)].filter(isWanted);
  const unpacked = subfolders(dataset).filter((name) => isOfficial(pair, name));
  const listed = pair.librariesWithCases(checkout).filter((name) => takesAll || isOfficial(pair, name));
  const libraries = new Set([...unpacked, ...drivers.map(libraryOf), ...listed]);
  const files = findCaseFiles(checkout, [...libraries], survey);

  const entries = [...new Set(files.values())].flatMap((file) =>
    readCaseFile(pair, file, isWanted, survey.invalidLines),
  );
  const byTask = groupBy(entries, ({ library, task }) => `${library}/${task}`);
  survey.tasks = [...byTask.values()].flatMap((cases) => findTask(pair, dataset, cases, survey.missing));
  const idle = drivers.filter((id) => !byTask.has(id) && files.has(libraryOf(id)));
  if (idle.length > 0) survey.notes.push(`these drivers have no valid case and are left out: ${idle.join(', ')}`);
  return survey;
}
