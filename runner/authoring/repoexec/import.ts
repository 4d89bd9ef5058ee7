import { basename, join } from 'node:path';
import { digestOf } from '../../../specs/digest.ts';
import { type Fault, InputError, throwIfFaults } from '../../../specs/errors.ts';
import {
  type Files,
  filesOf,
  isFolder,
  isNewOrEmpty,
  under,
  writeFolderAtomically,
} from '../../../specs/files/folder.ts';
import { formatJson } from '../../../specs/files/json.ts';
import { realPath, requireOutFolder } from '../../../specs/files/output.ts';
import { schemaFaults } from '../../../specs/files/schema.ts';
import { counted } from '../../../specs/visible.ts';
import { functionSuiteFile } from '../function/write.ts';
import { libraryName, plainFiles, projectFolder, requirementsOf } from './project.ts';
import { readRows, type Row, splitBeside } from './rows.ts';
import { contextOf, outputsOf, taskFiles } from './task.ts';

export interface ImportRepoExecOptions {
  /** Rows, as Parquet or JSON Lines. */
  file: string;
  /** A RepoExec checkout, or its `test-apps` folder. */
  projects: string;
  /** The pickles. Default: `data_with_test_case` in or beside `projects`. */
  outputs?: string;
  /** The suite's folder. */
  out: string;
  /** A version from conda-forge, or `debian` for the base image's. Default `3.10`, as upstream. */
  python?: string;
  /** Seconds of CPU for a script. Default 120, as upstream. */
  timeout?: number;
}

export interface RepoExecImport {
  suite: string;
  python: string;
  tasks: number;
  projects: number;
  pickles: number;
  /** The levels whose text is the data set's own. The others are derived. */
  contexts: string[];
  warnings: string[];
}

/** The function's name, with the row's id where another task of the project would have the same folder. */
function taskName(row: Row, siblings: Row[]): string {
  const isTaken = siblings.some(
    (other) => other !== row && other.entry_point.toLowerCase() === row.entry_point.toLowerCase(),
  );
  return isTaken || ['src', '__pycache__'].includes(row.entry_point) ? `${row.entry_point}-${row.id}` : row.entry_point;
}

/** By level and then by id, for the splits that lie beside the file. */
async function otherSplits(file: string, faults: Fault[]): Promise<Map<string, Map<number, Row>>> {
  const splits = new Map<string, Map<number, Row>>();
  for (const level of ['medium', 'small'] as const) {
    const other = splitBeside(file, level);
    if (other) splits.set(level, new Map((await readRows(other, faults)).map((row) => [row.id, row])));
  }
  return splits;
}

function outputsFolder({ outputs, projects }: ImportRepoExecOptions, faults: Fault[]): string | undefined {
  if (outputs !== undefined && !isFolder(outputs))
    faults.push({ file: outputs, message: 'expected a folder of pickles' });
  return (
    outputs ?? [projects, join(projects, '..')].map((folder) => join(folder, 'data_with_test_case')).find(isFolder)
  );
}

/** A folder that holds anything else may hold someone's edits. */
async function publish(out: string, files: Files): Promise<void> {
  if (isNewOrEmpty(out)) return writeFolderAtomically(realPath(out), files);
  if (isFolder(out) && digestOf(plainFiles(out)) === digestOf(files)) return;
  throw new InputError([{ file: out, message: 'expected a new or empty folder; remove this one to import again' }]);
}

/** Makes a suite of kind `function` from RepoExec's rows. It needs no engine, and runs and unpickles nothing. */
export async function importRepoExec(options: ImportRepoExecOptions): Promise<RepoExecImport> {
  const { file, projects, out, python = '3.10', timeout = 120 } = options;
  requireOutFolder(out, { isSuite: true });
  const suite = functionSuiteFile({
    name: 'repoexec',
    origin: 'repoexec',
    python: python === 'debian' ? undefined : python,
  });
  const task = { limits: { cpuSeconds: timeout, memoryMb: 2048 } };
  const faults: Fault[] = [];
  if (schemaFaults('suite', suite).length > 0)
    faults.push({ message: `--python: expected debian or a version such as 3.10, found "${python}"` });
  if (schemaFaults('task', task).length > 0)
    faults.push({ message: `--timeout: expected up to 3600 seconds, found ${timeout}` });
  const [rows, splits, pickleFolder] = [
    await readRows(file, faults),
    await otherSplits(file, faults),
    outputsFolder(options, faults),
  ];
  const warnings = /(medium|small)_context/.test(basename(file))
    ? ['These rows are abridged already, so --context full shows no more than they do. Import full_context instead.']
    : [];

  const files = new Map(filesOf({ 'suite.json': formatJson(suite) }));
  const add = (folder: string, more: Files): void => under(folder, more).forEach((data, path) => files.set(path, data));
  const names = [...new Set(rows.map(({ project }) => project))];
  let pickles = 0;
  for (const project of names) {
    const [folder, library] = [projectFolder(projects, project), libraryName(project)];
    if (folder === undefined || files.has(`${library}/library.json`)) {
      const message = folder
        ? `another project is also called ${library}`
        : 'expected this project, which the rows name';
      faults.push({ file: join(projects, project), message });
      continue;
    }
    const [src, siblings] = [plainFiles(folder), rows.filter((row) => row.project === project)];
    const { pip, skipped } = requirementsOf(src);
    warnings.push(
      ...skipped.map((line) => `${project}/package.txt: left out "${line}", which is no plain requirement.`),
    );
    add(library, new Map([...filesOf({ 'library.json': formatJson({ pip }) }), ...under('src', src)]));
    for (const row of siblings) {
      const home = `${library}/${taskName(row, siblings)}`;
      const { files: outputs, missing } = outputsOf(row, pickleFolder);
      if (missing[0] && pickleFolder === undefined)
        faults.push(row.fault('its tests load pickles; name their folder with --outputs'));
      else if (missing[0])
        warnings.push(`${home} will be broken: it lacks ${counted(missing.length, 'pickle')}, such as ${missing[0]}.`);
      pickles += outputs.size;
      add(home, new Map([...(taskFiles(row, src, faults) ?? []), ...under('output', outputs)]));
      add(home, filesOf({ 'task.json': formatJson(task) }));
      for (const [level, byId] of splits) {
        const twin = byId.get(row.id);
        if (twin?.entry_point === row.entry_point) add(home, filesOf({ [`context.${level}.py`]: contextOf(twin) }));
        else faults.push(row.fault(`the ${level}_context split has no row ${row.id} for ${row.entry_point}`));
      }
    }
  }
  throwIfFaults(faults);
  await publish(out, files);
  return {
    suite: out,
    python,
    tasks: rows.length,
    projects: names.length,
    pickles,
    contexts: ['full', ...splits.keys()],
    warnings,
  };
}
