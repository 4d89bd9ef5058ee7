import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Redis } from 'ioredis';
import { byText, sha256 } from '../../../specs/digest.ts';
import { LastingError } from '../../../specs/errors.ts';
import { packBlob, unpackBlob } from '../../../specs/files/blob.ts';
import type { Files } from '../../../specs/files/folder.ts';
import { PREFIX } from './connection.ts';

export const MAX_BLOB_BYTES = 256 * 2 ** 20;

/** All that we put in Redis expires by itself, in case its coordinator never returns. */
export const KEEP_SECONDS = 7 * 24 * 3600;

/** Redis no longer has a blob, or has it damaged. The coordinator sends the job again. */
export class MissingBlob extends Error {}

function pack(files: Files): Buffer {
  const entries = [...files].sort(([a], [b]) => byText(a, b));
  const blob = packBlob(
    entries.map(([path]) => path),
    entries.map(([, data]) => data),
  );
  if (blob.length <= MAX_BLOB_BYTES) return blob;
  throw new LastingError(`the files are over the queue's limit of ${MAX_BLOB_BYTES / 2 ** 20} MB`);
}

function unpack(blob: Buffer): Files {
  const { header: paths, parts } = unpackBlob<string[]>(blob);
  const stray = paths.find((path) => path.split('/').some((name) => ['', '.', '..'].includes(name)));
  if (stray !== undefined)
    throw new LastingError(`a blob holds the path ${JSON.stringify(stray)}, which leaves its folder`);
  return new Map(parts.map((data, index) => [paths[index] ?? '', data]));
}

/** One run's files in Redis, by the hash of their content. */
export class BlobStore {
  readonly #redis: Redis;
  readonly #prefix: string;

  constructor(redis: Redis, run: string) {
    this.#redis = redis;
    this.#prefix = `${PREFIX}:run:${run}:`;
  }

  async put(files: Files): Promise<string> {
    const bytes = pack(files);
    const hash = sha256(bytes);
    const isThere = (await this.#redis.expire(this.#prefix + hash, KEEP_SECONDS)) === 1;
    if (!isThere)
      await this.#redis.set(this.#prefix + hash, await promisify(gzip)(bytes, { level: 1 }), 'EX', KEEP_SECONDS);
    return hash;
  }

  async get(hash: string): Promise<Files> {
    const stored = await this.#redis.getBuffer(this.#prefix + hash);
    const bytes = stored && (await promisify(gunzip)(stored, { maxOutputLength: MAX_BLOB_BYTES }).catch(() => null));
    if (bytes && sha256(bytes) === hash) return unpack(bytes);
    await this.remove(hash);
    throw new MissingBlob(`Redis has lost the blob ${hash.slice(0, 12)}`);
  }

  /** The key of a job's journal, which is removed with the run's blobs. */
  journalKey(job: string): string {
    return this.#prefix + job;
  }

  /** Takes hashes, and the ids of jobs for their journals. */
  async remove(...names: string[]): Promise<void> {
    await this.#redis.unlink(names.map((name) => this.#prefix + name));
  }

  async removeAll(): Promise<void> {
    for await (const keys of this.#redis.scanStream({ match: `${this.#prefix}*`, count: 1000 }) as AsyncIterable<
      string[]
    >) {
      if (keys.length > 0) await this.#redis.unlink(keys);
    }
  }
}
