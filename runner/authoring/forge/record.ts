import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { InputError } from '../../../specs/errors.ts';
import { isFolder, removeStaleDrafts, writeAtomically } from '../../../specs/files/folder.ts';
import { formatJson, readJson } from '../../../specs/files/json.ts';
import { orThrow } from '../../../specs/files/text.ts';
import { requireOutFolder } from '../../../specs/files/output.ts';
import type { LibraryReport } from './report.ts';

const FILE = 'forge.json';

/** The files that version 0.1.0 forged, by their paths in a library's folder or a task's. */
export const FORGED_FILES =
  /^src\/|(^|\/)((library|task|lock|function)\.json|driver\.\w+|spec\.md|cases\.jsonl|(module|context|solution\/function)\.py)$/;

/** `forge.json`: what became of every function so far. It is what lets a command resume. */
export class ForgeRecord {
  readonly #file: string;
  readonly #libraries: Map<string, LibraryReport>;
  readonly #inTurn = pLimit(1);

  /** Refuses a folder that holds anything but a forged suite, since its files could be replaced. */
  constructor(out: string) {
    requireOutFolder(out, { isSuite: true });
    this.#file = join(out, FILE);
    const isOurs = existsSync(this.#file);
    if (!isOurs && existsSync(out) && (!isFolder(out) || readdirSync(out).some((name) => !name.startsWith('.')))) {
      throw new InputError([{ file: out, message: 'expected a new or empty folder, or a suite that forge wrote' }]);
    }
    removeStaleDrafts(out, 2);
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
