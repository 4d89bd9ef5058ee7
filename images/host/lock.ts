import { mkdirSync, readlinkSync, rmSync, lstatSync, lutimesSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../../specs/errors.ts';
import { ownerOf, ownerState } from './owner.ts';

const HEARTBEAT_MS = 10_000;

/** We cannot ask whether a process on another host lives, so its lock counts until its heartbeat stops. */
const SILENCE_MS = 120_000;

export type LockAttempt = { release: () => void } | { heldBy: string };

/** A lock is a symbolic link that names its owner, because making one is atomic and carries the name with it. */
function holderOf(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    // A copy of the folder may have turned the link into a plain file.
    if (codeOf(error) === 'EINVAL') return '';
    throw error;
  }
}

function isStale(path: string, holder: string): boolean {
  const state = ownerState(holder);
  if (state !== 'elsewhere') return state === 'dead';
  return Date.now() - (lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > SILENCE_MS;
}

/** Whether a living process holds the lock. Asking changes nothing. */
export function isLocked(path: string): boolean {
  const holder = holderOf(path);
  return holder !== undefined && !isStale(path, holder);
}

function hold(path: string): LockAttempt {
  const heartbeat = setInterval(() => {
    if (holderOf(path) !== undefined) lutimesSync(path, new Date(), new Date());
  }, HEARTBEAT_MS).unref();
  return {
    release: () => {
      clearInterval(heartbeat);
      rmSync(path, { force: true });
    },
  };
}

/** Takes a lock that other processes respect, and that a dead owner loses at once. */
export function tryLock(path: string): LockAttempt {
  mkdirSync(dirname(path), { recursive: true });
  for (;;) {
    try {
      symlinkSync(ownerOf(process.pid), path);
      return hold(path);
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const holder = holderOf(path);
    if (holder === undefined) continue;
    if (!isStale(path, holder)) return { heldBy: holder };
    // Two processes can find the same stale lock, and the slower must not remove the faster one's new lock.
    const breaker = tryLock(`${path}.break`);
    if ('heldBy' in breaker) return breaker;
    if (holderOf(path) === holder) rmSync(path, { force: true });
    breaker.release();
  }
}

export async function withLock<T>(path: string, signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  for (;;) {
    const lock = tryLock(path);
    if ('release' in lock) return work().finally(lock.release);
    await sleep(200, undefined, { signal });
  }
}
