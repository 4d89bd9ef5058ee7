import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { InputError } from '../../../specs/errors.ts';
import { isFolder, writeAtomically } from '../../../specs/files/folder.ts';
import { formatJson, readJson } from '../../../specs/files/json.ts';
import { orThrow } from '../../../specs/files/text.ts';
import type { LibraryReport } from './report.ts';

const FILE = 'forge.json';

/** `forge.json`: what became of every function so far. It is what lets a command resume. */
export class ForgeRecord {
  readonly #file: string;
  readonly #libraries: Map<string, LibraryReport>;
  readonly #inTurn = pLimit(1);

  /** Refuses a folder that holds anything but a forged suite, since its files could be replaced. */
  constructor(out: string) {
    this.#file = join(out, FILE);
    const isOurs = existsSync(this.#file);
    if (!isOurs && existsSync(out) && (!isFolder(out) || readdirSync(out).some((name) => !name.startsWith('.')))) {
      throw new InputError([{ file: out, message: 'expected a new or empty folder, or a suite that forge wrote' }]);
    }
    const read = (): LibraryReport[] =>
      orThrow((faults) => readJson<{ libraries: LibraryReport[] }>(this.#file, 'forge', faults)).libraries;
    this.#libraries = new Map((isOurs ? read() : []).map((library) => [library.name, library]));
  }

  get(name: string): LibraryReport | undefined {
    return this.#libraries.get(name);
  }

  save(library: LibraryReport): Promise<void> {
    this.#libraries.set(library.name, library);
    return this.#inTurn(() =>
      writeAtomically(this.#file, formatJson({ format: 1, libraries: [...this.#libraries.values()] })),
    );
  }
}
