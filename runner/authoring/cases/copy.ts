import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { libraryFiles } from '../../../oracle/generator/draw.ts';
import { type Files, removeStaleDrafts, writeAtomically, writeFolderAtomically } from '../../../specs/files/folder.ts';
import { formatJson, readJson } from '../../../specs/files/json.ts';
import { requireOutFolder } from '../../../specs/files/output.ts';
import { orThrow } from '../../../specs/files/text.ts';
import type { DriverTask, Suite, SuiteFile, Task } from '../../../specs/suite/task.ts';
import { Checkpoint } from '../lock/checkpoint.ts';

/**
 * The `--out` folder of a command that copies suites. One suite becomes that folder, and several go below it by name.
 * Each task is written as soon as it is finished, so the folder is a usable suite whenever the command stops.
 */
export class SuiteCopy {
  readonly checkpoint: Checkpoint;
  readonly #out: string;
  readonly #suites: Suite[];
  readonly #suiteFields: (suite: Suite) => Partial<SuiteFile>;
  readonly #inTurn = pLimit(1);

  /** The folder must be new, empty, or left unfinished by the same `command`. `suiteFields` go into `suite.json`. */
  constructor(out: string, tasks: Task[], command: unknown, suiteFields: (suite: Suite) => Partial<SuiteFile>) {
    this.#out = out;
    this.#suites = [...new Set(tasks.map(({ suite }) => suite))];
    this.#suiteFields = suiteFields;
    this.checkpoint = new Checkpoint(out, [command, tasks.map(({ id, library }) => [id, library.digest])]);
    requireOutFolder(out, this.checkpoint.exists ? { isSuite: true } : { mustBeEmpty: true });
  }

  /** Marks the folder as this command's own, and clears away what a killed command left half written. */
  start(): Promise<void> {
    removeStaleDrafts(this.#out, 2);
    return this.checkpoint.write('started', true);
  }

  /** The folders of the suites that hold a task. */
  get folders(): string[] {
    return this.#suites
      .map((suite) => this.#folderOf(suite))
      .filter((folder) => existsSync(join(folder, 'suite.json')));
  }

  has({ suite, library, name }: Task): boolean {
    return existsSync(join(this.#folderOf(suite), library.name, name));
  }

  /** Writes a task with these files, and before it whatever its suite and its library still lack. */
  add({ suite, library, name }: DriverTask, files: Files): Promise<void> {
    return this.#inTurn(async () => {
      const folder = this.#folderOf(suite);
      const libraryFolder = join(folder, library.name);
      if (!existsSync(libraryFolder)) await writeFolderAtomically(libraryFolder, libraryFiles(library));
      await writeFolderAtomically(join(libraryFolder, name), files);
      const file = orThrow((faults) => readJson<SuiteFile>(join(suite.folder, 'suite.json'), 'suite', faults));
      await writeAtomically(join(folder, 'suite.json'), formatJson({ ...file, ...this.#suiteFields(suite) }));
    });
  }

  #folderOf({ name }: Suite): string {
    return this.#suites.length === 1 ? this.#out : join(this.#out, name);
  }
}
