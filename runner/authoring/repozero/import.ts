import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Fault, InputError, throwIfFaults } from '../../../specs/errors.ts';
import { draftPath, isFolder, isNewOrEmpty, removeStaleDrafts } from '../../../specs/files/folder.ts';
import { readJson } from '../../../specs/files/json.ts';
import { requireOurs, requireOutFolder, writeReceipt } from '../../../specs/files/output.ts';
import type { SuiteFile } from '../../../specs/suite/task.ts';
import { REPOZERO_ORIGIN } from '../../judge/upstream-score.ts';
import type { WorkOptions } from '../../runs/events.ts';
import { c2rust } from './c2rust.ts';
import { type CaseSet, py2js } from './py2js.ts';
import { type Survey, surveyPair } from './survey.ts';
import { type ImportedTask, writeSuite } from './write.ts';

/** The files of an import by version 0.1.0. */
const RELEASED_FILES =
  /^(suite\.json|[^/]+\/(library\.json|src\/.*|(test\d+)\/(task\.json|cases\.jsonl|driver\.(py|cpp)|\3(_executable)?)))$/;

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
  /** Which of Py2JS's case sets to take. Default: the merged one, and for a library that lacks it, the other. */
  caseSet?: CaseSet;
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

/** Only an earlier import that no one has changed is replaced. */
function requireReplaceable(folder: string): void {
  if (isNewOrEmpty(folder)) return;
  if (readJson<SuiteFile>(join(folder, 'suite.json'), 'suite', [])?.origin !== REPOZERO_ORIGIN) {
    const message = 'is in the way, and is not an earlier import; move it away or choose another --out';
    throw new InputError([{ file: folder, message }]);
  }
  requireOurs(folder, RELEASED_FILES);
}

/** The suites appear only once all of them are complete. */
async function publish(surveys: Survey[], options: ImportRepoZeroOptions): Promise<ImportedSuite[]> {
  removeStaleDrafts(options.out);
  const drafts = draftPath(join(options.out, 'import'));
  try {
    const suites: ImportedSuite[] = [];
    for (const survey of surveys) {
      const { suite: name, official } = survey.pair;
      const tasks = await writeSuite(survey, join(drafts, name), options);
      await writeReceipt(join(drafts, name));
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
  const pairs = [py2js(options.caseSet), c2rust];
  const present = pairs.filter(({ dataset }) => isFolder(join(dir, dataset)));
  if (present.length === 0) {
    const folders = pairs.map(({ dataset }) => `${dataset}/`).join(' or ');
    throw new InputError([{ file: dir, message: `expected a RepoZero checkout with its data unpacked in ${folders}` }]);
  }
  const surveys = present.map((pair) => surveyPair(dir, pair, all));
  const filled = surveys.filter(({ tasks }) => tasks.length > 0);
  const invalidLines = surveys.flatMap((survey) => survey.invalidLines);
  const missing = surveys.flatMap((survey) => survey.missing);
  const flaws = [...invalidLines, ...missing];

  requireOutFolder(out);
  for (const { pair } of filled) requireReplaceable(join(out, pair.suite));
  if (filled.length === 0) {
    const message = all
      ? 'holds no task with a driver and cases'
      : 'holds none of the paper’s tasks with a driver and cases; --all takes others too';
    const notes = surveys.flatMap((survey) => survey.notes.map((note) => ({ message: note })));
    throw new InputError([...flaws, ...notes, { file: dir, message }]);
  }
  const last = options.skipInvalid ? undefined : flaws.pop();
  if (last) flaws.push({ ...last, message: `${last.message}\nNothing was written. --skip-invalid imports the rest.` });
  throwIfFaults(last ? flaws : []);

  const suites = await publish(filled, options);
  const notes = [
    ...surveys.flatMap((survey) => survey.notes),
    ...pairs
      .filter((pair) => !filled.some((survey) => survey.pair === pair))
      .map(({ dataset, suite }) => `${join(dir, dataset)} holds no task to import, so ${suite} was not written`),
  ];
  return { suites, skipped: invalidLines.length, invalidLines, missing, notes };
}
