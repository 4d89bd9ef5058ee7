import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { digestOf, sha256 } from '../../specs/digest.ts';
import { isFolder, writeAtomically } from '../../specs/files/folder.ts';

const CHECKSUM_BYTES = 64;

export function cacheFolder(home: string): string {
  return join(home, 'cache');
}

/** Stores bytes on disk under a hash of all that they depend on. Several processes can share one cache. */
export class Cache {
  readonly #folder: string;
  readonly #making = new Map<string, Promise<Buffer>>();

  constructor(home: string) {
    this.#folder = cacheFolder(home);
  }

  /** The stored bytes, or else those that `make` gives. A damaged entry counts as missing. */
  obtain(kind: string, dependsOn: unknown, make: () => Promise<Buffer>): Promise<Buffer> {
    const key = digestOf(dependsOn);
    const file = join(this.#folder, kind, key);
    const pending =
      this.#making.get(file) ?? this.#readOrMake(file, key, make).finally(() => this.#making.delete(file));
    this.#making.set(file, pending);
    return pending;
  }

  async forget(kind: string, dependsOn: unknown): Promise<void> {
    await rm(join(this.#folder, kind, digestOf(dependsOn)), { force: true });
  }

  async #readOrMake(file: string, key: string, make: () => Promise<Buffer>): Promise<Buffer> {
    const checksumOf = (bytes: Buffer): string => sha256(key + sha256(bytes));
    const stored = await readFile(file).catch(() => Buffer.alloc(0));
    const content = stored.subarray(CHECKSUM_BYTES);
    if (stored.toString('latin1', 0, CHECKSUM_BYTES) === checksumOf(content)) return content;
    const made = await make();
    // A file cannot be renamed over a folder.
    if (isFolder(file)) await rm(file, { recursive: true, force: true });
    await writeAtomically(file, Buffer.concat([Buffer.from(checksumOf(made)), made]));
    return made;
  }
}
