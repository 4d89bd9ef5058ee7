import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { digestOf, sha256 } from '../../specs/digest.ts';
import { isFolder, writeAtomically } from '../../specs/files/folder.ts';

const CHECKSUM_BYTES = 64;

export function cacheFolder(home: string): string {
  return join(home, 'cache');
}

function checksumOf(key: string, bytes: Buffer): string {
  return sha256(key + sha256(bytes));
}

async function read(file: string, key: string): Promise<Buffer | undefined> {
  const stored = await readFile(file).catch(() => Buffer.alloc(0));
  const content = stored.subarray(CHECKSUM_BYTES);
  return stored.toString('latin1', 0, CHECKSUM_BYTES) === checksumOf(key, content) ? content : undefined;
}

async function write(file: string, key: string, bytes: Buffer): Promise<Buffer> {
  // A file cannot be renamed over a folder.
  if (isFolder(file)) await rm(file, { recursive: true, force: true });
  await writeAtomically(file, Buffer.concat([Buffer.from(checksumOf(key, bytes)), bytes]));
  return bytes;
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
    const readOrMake = async (): Promise<Buffer> => (await read(file, key)) ?? write(file, key, await make());
    const pending = this.#making.get(file) ?? readOrMake().finally(() => this.#making.delete(file));
    this.#making.set(file, pending);
    return pending;
  }

  /** The stored bytes, if there are any. */
  async find(kind: string, dependsOn: unknown): Promise<Buffer | undefined> {
    const key = digestOf(dependsOn);
    return read(join(this.#folder, kind, key), key);
  }

  /** Stores the bytes, in place of any that were there. */
  async keep(kind: string, dependsOn: unknown, bytes: Buffer): Promise<void> {
    const key = digestOf(dependsOn);
    await write(join(this.#folder, kind, key), key, bytes);
  }

  async forget(kind: string, dependsOn: unknown): Promise<void> {
    await rm(join(this.#folder, kind, digestOf(dependsOn)), { force: true });
  }
}
