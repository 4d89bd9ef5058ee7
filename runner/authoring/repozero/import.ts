import { existsSync, readdirSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Fault, InputError, throwIfFaults } from '../../../specs/errors.ts';
import { isFolder, subfolders } from '../../../specs/files/folder.ts';
import { readJson } from '../../../specs/files/json.ts';
import type { SuiteFile } from '../../../specs/suite/task.ts';
import { REPOZERO_ORIGIN } from '../../judge/upstream-score.ts';
import type { WorkOptions } from '../../runs/events.ts';
import { TARGETS } from '../../targets/registry.ts';
import { c2rust } from './c2rust.ts';
import { py2js } from './py2js.ts';
import { type Survey, surveyPair } from './survey.ts';
import { type ImportedTask, writeSuite } from './write.ts';

const PAIRS = [py2js, c2rust];

/** What people add to a task. Importing again would lose it. */
const ADDITIONS = ['lock.json', 'spec.md', 'solution', ...Object.keys(TARGETS).map((name) => `solution-${name}`)];

export interface ImportRepoZeroOptions extends WorkOptions {
  /** A checkout of RepoZero with its data unpacked. */
  dir: string;
  /** The folder to put the suites in. */
  out: string;
  /** Take the tasks that the paper leaves out, too. */
  all?: boolean;
  /** Go on past invalid lines, missing drivers and missing case files. */
  skipInvalid?: boolean;
  /** Pass over the shipped executables. */
  fromSource?: boolean;
}

export interface ImportedSuite {
  name: string;
  folder: string;
  tasks: ImportedTask[];
  /** The paper's tasks that are not among them, as `<library>/testN`. */
  absent: string[];
}

export interface RepoZeroImport {
  suites: ImportedSuite[];
  /** The number of invalid lines that were passed over. */
  skipped: number;
  invalidLines: Fault[];
  missing: Fault[];
  notes: string[];
}

/** Only an earlier import that no one has added to is replaced. */
function obstaclesAt(folder: string): Fault[] {
  if (!existsSync(folder) || (isFolder(folder) && readdirSync(folder).length === 0)) return [];
  const advice = 'move it away or choose another --out';
  if (readJson<SuiteFile>(join(folder, 'suite.json'), 'suite', [])?.origin !== REPOZERO_ORIGIN) {
    return [{ file: folder, message: `is in the way, and is not an earlier import; ${advice}` }];
  }
  const added = subfolders(folder)
    .flatMap((library) => subfolders(join(folder, library)).map((task) => join(library, task)))
    .flatMap((task) => ADDITIONS.map((name) => join(task, name)))
    .find((path) => existsSync(join(folder, path)));
  return added === undefined ? [] : [{ file: folder, message: `holds work that would be lost (${added}); ${advice}` }];
}

/** The suites appear only once all of them are complete. */
async function publish(surveys: Survey[], options: ImportRepoZeroOptions): Promise<ImportedSuite[]> {
  await mkdir(options.out, { recursive: true });
  const drafts = await mkdtemp(join(options.out, '.draft-'));
  try {
    const suites: ImportedSuite[] = [];
    for (const survey of surveys) {
      const { suite: name, official } = survey.pair;
      const tasks = await writeSuite(survey, join(drafts, name), options);
      const absent = [...official].filter((id) => !tasks.some((task) => task.id === `${name}/${id}`));
      suites.push({ name, folder: join(options.out, name), tasks, absent });
    }
    for (const { name, folder } of suites) {
      if (existsSync(folder)) await rename(folder, join(drafts, `old-${name}`));
      await rename(join(drafts, name), folder);
    }
    return suites;
  } finally {
    await rm(drafts, { recursive: true, force: true });
  }
}

/** Turns RepoZero's data into suites. It needs no engine. */
export async function importRepoZero(options: ImportRepoZeroOptions): Promise<RepoZeroImport> {
  const { dir, out, all = false } = options;
  const present = PAIRS.filter(({ dataset }) => isFolder(join(dir, dataset)));
  if (present.length === 0) {
    const folders = PAIRS.map(({ dataset }) => `${dataset}/`).join(' or ');
    throw new InputError([{ file: dir, message: `expected a RepoZero checkout with its data unpacked in ${folders}` }]);
  }
  const surveys = present.map((pair) => surveyPair(dir, pair, all));
  const filled = surveys.filter(({ tasks }) => tasks.length > 0);
  const invalidLines = surveys.flatMap((survey) => survey.invalidLines);
  const missing = surveys.flatMap((survey) => survey.missing);
  const flaws = [...invalidLines, ...missing];

  const faults = filled.flatMap(({ pair }) => obstaclesAt(join(out, pair.suite)));
  if (existsSync(out) && !isFolder(out)) faults.push({ file: out, message: 'expected a folder, found a file' });
  if (filled.length === 0) {
    const message = all
      ? 'holds no task with a driver and cases'
      : 'holds none of the paper’s tasks with a driver and cases; --all takes others too';
    const notes = surveys.flatMap((survey) => survey.notes.map((note) => ({ message: note })));
    throw new InputError([...flaws, ...faults, ...notes, { file: dir, message }]);
  }
  const last = options.skipInvalid ? undefined : flaws.pop();
  if (last) flaws.push({ ...last, message: `${last.message}\nNothing was written. --skip-invalid imports the rest.` });
  throwIfFaults(last ? [...faults, ...flaws] : faults);

  const suites = await publish(filled, options);
  const notes = [
    ...surveys.flatMap((survey) => survey.notes),
    ...PAIRS.filter((pair) => !filled.some((survey) => survey.pair === pair)).map(
      ({ dataset, suite }) => `${join(dir, dataset)} holds no task to import, so ${suite} was not written`,
    ),
  ];
  return { suites, skipped: invalidLines.length, invalidLines, missing, notes };
}
