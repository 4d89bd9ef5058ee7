import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isProgram } from '../../../oracle/sources/elf.ts';
import { sha256 } from '../../../specs/digest.ts';
import { filesOf, writeAtomically, writeFolderAtomically } from '../../../specs/files/folder.ts';
import { formatJson } from '../../../specs/files/json.ts';
import { type CaseLine, formatCases, VISIBLE_CASES } from '../../../specs/suite/cases.ts';
import type { LibraryFile, SuiteFile, TaskFile } from '../../../specs/suite/task.ts';
import { REPOZERO_ORIGIN } from '../../judge/upstream-score.ts';
import { tierOf } from './catalog.ts';
import type { Pair } from './pair.ts';
import { samplesOf } from './samples.ts';
import type { FoundTask, Survey } from './survey.ts';

export interface ImportedTask {
  id: string;
  /** The shipped executable, or else the driver on an installed package or on the checkout's sources. */
  oracle: 'executable' | 'package' | 'source';
  lines: number;
  /** With none, its attempts are `unscored`. */
  hidden: number;
  /** Sample cases in the driver's comments that the case file lacks. They are visible, and count in no score. */
  unlistedSamples: number;
}

export interface WriteOptions {
  fromSource?: boolean;
  signal?: AbortSignal;
}

type Figures = Pick<ImportedTask, 'lines' | 'hidden' | 'unlistedSamples'>;

/** Line for line. Any line whose output the driver's comments give away is visible, so that it never scores. */
function casesOf(pair: Pair, { driver, cases }: FoundTask): { text: string; figures: Figures } {
  const samples = new Map(samplesOf(driver.code.toString()).map((values) => [pair.meaningOf(values), values]));
  const lines = cases.map(({ values }): CaseLine => {
    return { args: pair.argsOf(values), visible: samples.has(pair.meaningOf(values)) || undefined };
  });
  const listed = new Set(cases.map(({ values }) => pair.meaningOf(values)));
  const unlisted = [...samples].filter(([meaning]) => !listed.has(meaning));
  const all = [...lines, ...unlisted.map(([, values]): CaseLine => ({ args: pair.argsOf(values), exampleOnly: true }))];
  const distinct = (some: CaseLine[]): number => new Set(some.map(({ args }) => JSON.stringify(args))).size;
  const visible = Math.max(VISIBLE_CASES, distinct(all.filter((line) => line.visible ?? line.exampleOnly)));
  return {
    text: formatCases(all),
    figures: { lines: lines.length, hidden: Math.max(0, distinct(all) - visible), unlistedSamples: unlisted.length },
  };
}

async function executableOf({ executable }: FoundTask, notes: string[]): Promise<[string, Buffer] | undefined> {
  if (executable === undefined) return undefined;
  const bytes = await readFile(executable);
  if (isProgram(bytes)) return [basename(executable), bytes];
  notes.push(`${executable} is not a Linux program, so the driver is run instead`);
  return undefined;
}

async function writeLibrary(
  survey: Survey,
  library: string,
  folder: string,
  options: WriteOptions,
): Promise<ImportedTask[]> {
  const { pair, dataset, notes } = survey;
  const written = [];
  for (const task of survey.tasks.filter((entry) => entry.library === library)) {
    options.signal?.throwIfAborted();
    const shipped = options.fromSource ? undefined : await executableOf(task, notes);
    const { text, figures } = casesOf(pair, task);
    const file: TaskFile = {
      tier: tierOf(task.name),
      executable: shipped && { file: shipped[0], sha256: sha256(shipped[1]) },
    };
    const texts = { 'task.json': formatJson(file), 'cases.jsonl': text, [`driver${pair.extension}`]: task.driver.code };
    await writeFolderAtomically(join(folder, task.name), new Map([...filesOf(texts), ...(shipped ? [shipped] : [])]));
    written.push({ task, figures, isShipped: shipped !== undefined });
  }

  const drivers = written.filter(({ isShipped }) => !isShipped).map(({ task }) => task.driver);
  const source = drivers.length > 0 ? pair.librarySource(join(dataset, library), drivers) : undefined;
  const file: LibraryFile = { category: pair.categoryOf(library), ...source?.file };
  await writeAtomically(join(folder, 'library.json'), formatJson(file));
  if (source?.src.size) await writeFolderAtomically(join(folder, 'src'), source.src);
  return written.map(({ task, figures, isShipped }) => {
    const oracle = isShipped ? 'executable' : file.pip ? 'package' : 'source';
    return { id: `${pair.suite}/${library}/${task.name}`, oracle, ...figures };
  });
}

/** One task at a time, since the executables together do not fit in memory. */
export async function writeSuite(survey: Survey, folder: string, options: WriteOptions): Promise<ImportedTask[]> {
  const { suite: name, source, target } = survey.pair;
  const description = 'Imported from RepoZero (arXiv 2605.07122).';
  const file: SuiteFile = { format: 1, name, source, target, origin: REPOZERO_ORIGIN, description };
  await writeAtomically(join(folder, 'suite.json'), formatJson(file));
  const tasks: ImportedTask[] = [];
  for (const library of new Set(survey.tasks.map((task) => task.library))) {
    tasks.push(...(await writeLibrary(survey, library, join(folder, library), options)));
  }
  return tasks;
}
