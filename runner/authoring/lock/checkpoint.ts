import { existsSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheFolder } from '../../../images/host/cache.ts';
import { defaultHome } from '../../../images/host/home.ts';
import { digestOf } from '../../../specs/digest.ts';
import { writeAtomically } from '../../../specs/files/folder.ts';
import { packageVersion } from '../../../specs/package.ts';

/** What an unfinished command has done so far, kept so that the same command can go on from there. */
export class Checkpoint {
  readonly #folder: string;

  /** `command` is all that makes two commands the same one. Only its hash is stored. */
  constructor(parent: string, command: unknown) {
    this.#folder = join(parent, `.unfinished-${digestOf([packageVersion(), command]).slice(0, 16)}`);
  }

  /** For a command that changes suites where they lie, and so has no folder of its own. */
  static inHome(home: string | undefined, command: unknown): Checkpoint {
    return new Checkpoint(join(cacheFolder(home ?? defaultHome()), 'checkpoints'), command);
  }

  get exists(): boolean {
    return existsSync(this.#folder);
  }

  /** A damaged entry counts as missing. */
  read<T>(key: unknown): T | undefined {
    try {
      return JSON.parse(readFileSync(join(this.#folder, digestOf(key)), 'utf8')) as T;
    } catch {
      return undefined;
    }
  }

  write(key: unknown, value: unknown): Promise<void> {
    return writeAtomically(join(this.#folder, digestOf(key)), JSON.stringify(value));
  }

  /** The stored value, or else the one that `make` gives, which must be JSON. */
  async obtain<T>(key: unknown, make: () => Promise<T>): Promise<T> {
    const stored = this.read<T>(key);
    if (stored !== undefined) return stored;
    const made = await make();
    await this.write(key, made);
    return made;
  }

  remove(): Promise<void> {
    return rm(this.#folder, { recursive: true, force: true });
  }
}
