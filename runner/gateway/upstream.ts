import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { codeOf, HaltError, messageOf } from '../../specs/errors.ts';
import { type Answer, readAnswer, type Reading } from './answer.ts';
import { type Access, post } from './post.ts';
import { modelId, type Profile } from './profile.ts';
import type { Json } from './protocols/protocol.ts';
import { PROTOCOLS } from './protocols/registry.ts';

export interface Delivery {
  answer: Answer;
  reading: Reading;
  /** How long the try that gave this answer took. */
  milliseconds: number;
  retries: number;
  /** In a replay: the request is not the one that was recorded. */
  diverged?: boolean;
}

/** Gets a request answered. It rejects when the model is out of reach. */
export type Upstream = (request: Json, signal: AbortSignal) => Promise<Delivery>;

const LONGEST_BACKOFF_MS = 60_000;
const LONGEST_RETRY_AFTER_MS = 900_000;

/** Shared by the runs of a sweep, which use one server at once. */
const queues = new Map<string, LimitFunction>();

function queueOf({ baseUrl, name, concurrency }: Profile): LimitFunction {
  const id = JSON.stringify([baseUrl, name, concurrency]);
  const queue = queues.get(id) ?? pLimit(concurrency);
  queues.set(id, queue);
  return queue;
}

export function backoffMs(retries: number, askedMs: number | undefined, random: number): number {
  if (askedMs !== undefined) return Math.min(askedMs, LONGEST_RETRY_AFTER_MS) * (1 + random / 4);
  return Math.min(1000 * 2 ** retries, LONGEST_BACKOFF_MS) * (0.5 + random / 2);
}

/** The model and its server, for messages. A URL's query may hold a secret. */
export function describeServer(profile: Profile): string {
  return `${modelId(profile)} at ${profile.baseUrl.replace(/\?.*/, '')}`;
}

async function deliver(profile: Profile, access: Access, request: Json, signal: AbortSignal) {
  for (let retries = 0; ; retries++) {
    signal.throwIfAborted();
    const start = performance.now();
    let cause: string;
    let askedMs: number | undefined;
    try {
      const { retryAfterMs, ...answer } = await post(profile, access, request, signal);
      const reading = readAnswer(answer, PROTOCOLS[profile.protocol]);
      if (reading.kind !== 'passing') return { answer, reading, milliseconds: performance.now() - start, retries };
      [cause, askedMs] = [reading.message, retryAfterMs];
    } catch (error) {
      signal.throwIfAborted();
      cause = messageOf(error) || (codeOf(error) ?? 'no connection');
    }
    if (retries >= profile.retries) {
      throw new Error(`The model ${describeServer(profile)} failed ${retries + 1} times in a row: ${cause}`);
    }
    await sleep(backoffMs(retries, askedMs, Math.random()), undefined, { signal });
  }
}

/** The real server, behind its queue. A call keeps its place while it backs off, which eases a rate limit. */
export function liveUpstream(profile: Profile, access: Access): Upstream {
  return async (request, signal) => {
    const delivery = await queueOf(profile)(deliver, profile, access, request, signal);
    if (delivery.reading.kind !== 'denied') return delivery;
    throw new HaltError(
      `The model ${describeServer(profile)} refused ${access.key === undefined ? 'a call without a key' : 'the key'}: ${delivery.reading.message}`,
      `Set ${profile.keyVariable} to a valid key with credit, then run the same command again.`,
    );
  };
}
