import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Redis } from 'ioredis';
import { writeAtomically } from '../../../specs/files/folder.ts';
import { KEEP_SECONDS } from './blobs.ts';

/** Each line holds its time, so two journals that end in the same bytes at the same place are the same journal. */
const OVERLAP_BYTES = 4096;

const APPEND_IF_AT = `if redis.call('STRLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
redis.call('APPEND', KEYS[1], ARGV[2])
return redis.call('EXPIRE', KEYS[1], ARGV[3])`;

/**
 * Keeps a journal on this machine and its copy in Redis alike. The worker adds each line to the copy before the agent
 * goes on, and the coordinator fetches new lines. So another worker can resume the attempt, and if Redis loses the
 * copy, only the lines that the coordinator had not fetched are lost.
 */
export class JournalCopy {
  readonly #redis: Redis;
  readonly #key: string;
  readonly #path: string;
  readonly #onFetched?: (lines: Buffer) => void;

  constructor(redis: Redis, key: string, path: string, onFetched?: (lines: Buffer) => void) {
    this.#onFetched = onFetched;
    this.#redis = redis;
    this.#key = key;
    this.#path = path;
  }

  get size(): number {
    return existsSync(this.#path) ? statSync(this.#path).size : 0;
  }

  /** Copies a line that has just been added to the file. */
  async append(line: Buffer): Promise<void> {
    const isAdded = await this.#redis.eval(APPEND_IF_AT, 1, this.#key, this.size - line.length, line, KEEP_SECONDS);
    if (isAdded === 0) await this.#replaceCopy();
  }

  /** Makes the copy at least as long as the file. A longer one is a worker's, which has got further. */
  async offer(): Promise<void> {
    if (this.size > 0 && (await this.#redis.strlen(this.#key)) < this.size) await this.#replaceCopy();
  }

  /** Adds to the file what the copy has beyond it. Calls must not overlap. */
  async fetch(): Promise<void> {
    const { size } = this;
    const start = Math.max(0, size - OVERLAP_BYTES);
    const tail = await this.#redis.getrangeBuffer(this.#key, start, -1);
    if (tail.length <= size - start) return;
    if (size === 0 || tail.subarray(0, size - start).equals(await this.#bytesFrom(start))) {
      mkdirSync(dirname(this.#path), { recursive: true });
      appendFileSync(this.#path, tail.subarray(size - start));
      return this.#onFetched?.(tail.subarray(size - start));
    }
    // Two workers had the job for a moment, and the other one's lines prevailed.
    const whole = await this.#redis.getBuffer(this.#key);
    if (whole !== null) await writeAtomically(this.#path, whole);
  }

  async #bytesFrom(position: number): Promise<Buffer> {
    const file = await open(this.#path);
    const { buffer, bytesRead } = await file
      .read({ buffer: Buffer.alloc(OVERLAP_BYTES), position })
      .finally(() => file.close());
    return buffer.subarray(0, bytesRead);
  }

  async #replaceCopy(): Promise<void> {
    await this.#redis.set(this.#key, readFileSync(this.#path), 'EX', KEEP_SECONDS);
  }
}
