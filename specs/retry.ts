import { setTimeout as sleep } from 'node:timers/promises';
import { LastingError, stopsTheRun } from './errors.ts';

const LONGEST_BACKOFF_MS = 60_000;
const LONGEST_ASKED_MS = 900_000;

/** A failure whose source said how long to wait before the next try. */
export class RetryLater extends Error {
  readonly waitMs?: number;

  constructor(message: string, waitMs: number | undefined) {
    super(message);
    this.waitMs = waitMs;
  }
}

export interface RetryOptions {
  /** How many tries may follow the first. */
  retries: number;
  signal: AbortSignal;
  /** Called after a failure that will be tried again, before the wait. */
  onRetry?(error: unknown, waitMs: number): void | Promise<void>;
}

/** The wait doubles with each failure, unless the source named one. The random part keeps many callers apart. */
export function backoffMs(retries: number, askedMs: number | undefined, random: number): number {
  if (askedMs !== undefined) return Math.min(askedMs, LONGEST_ASKED_MS) * (1 + random / 4);
  return Math.min(1000 * 2 ** retries, LONGEST_BACKOFF_MS) * (0.5 + random / 2);
}

/**
 * The one retry policy, for model calls, attempts, queued jobs and vetting. Every error is tried again but those that would
 * only repeat: a `LastingError`, and one that stops the run. The work is told how many tries came before.
 */
export async function retrying<T>(work: (retries: number) => Promise<T>, options: RetryOptions): Promise<T> {
  const { signal } = options;
  for (let retries = 0; ; retries++) {
    signal.throwIfAborted();
    try {
      return await work(retries);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof LastingError || stopsTheRun(error) || retries >= options.retries) throw error;
      const waitMs = backoffMs(retries, error instanceof RetryLater ? error.waitMs : undefined, Math.random());
      await options.onRetry?.(error, waitMs);
      await sleep(waitMs, undefined, { signal }).catch(() => signal.throwIfAborted());
    }
  }
}
