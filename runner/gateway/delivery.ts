import pLimit, { type LimitFunction } from 'p-limit';
import { HaltError, messageOf, SetupError } from '../../specs/errors.ts';
import type { Answer } from '../../specs/results/journal.ts';
import { RetryLater, retrying } from '../../specs/retry.ts';
import { readAnswer, type Reading } from './answer.ts';
import type { Connection } from './connection.ts';
import { describeModel, type Profile } from './profile.ts';
import type { Request } from './request.ts';

export const SERVER_FIX = 'Check --model, --base-url and the profile’s sampling settings, and that the server is up.';

export interface Delivery {
  answer: Answer;
  reading: Reading;
  /** How long the try that gave this answer took. */
  milliseconds: number;
  retries: number;
}

export interface Sending {
  isOverWindow: boolean;
  signal: AbortSignal;
  onRetry?: (cause: string, waitMs: number) => void;
}

/** The runs of a sweep use one server at once, so they share its queue. */
const queues = new Map<string, LimitFunction>();

function queueOf({ baseUrl, name, concurrency }: Profile): LimitFunction {
  const id = JSON.stringify([baseUrl, name, concurrency]);
  const queue = queues.get(id) ?? pLimit(concurrency);
  queues.set(id, queue);
  return queue;
}

/**
 * Gets a request answered by the provider, and rejects when the model is out of reach. A call keeps its place in the
 * server's queue while it waits for another try, which eases a rate limit.
 */
export async function deliver(
  profile: Profile,
  connection: Connection,
  request: Request,
  sending: Sending,
): Promise<Delivery> {
  const { isOverWindow, signal } = sending;
  const model = describeModel(profile);
  const tryOnce = async (retries: number): Promise<Delivery> => {
    const start = performance.now();
    const { retryAfterMs, ...answer } = await connection.post(request, signal);
    const reading = readAnswer(answer, request, isOverWindow);
    const isWorthRetrying = reading.kind === 'unparsed' && retries < profile.retries;
    if (reading.kind === 'passing' || isWorthRetrying) throw new RetryLater(reading.message, retryAfterMs);
    return { answer, reading, milliseconds: performance.now() - start, retries };
  };
  const onRetry = (error: unknown, waitMs: number): void => sending.onRetry?.(messageOf(error), waitMs);
  const delivery = await queueOf(profile)(() => retrying(tryOnce, { retries: profile.retries, signal, onRetry })).catch(
    (cause: unknown) => {
      signal.throwIfAborted();
      throw new Error(`${model} failed ${profile.retries + 1} times in a row: ${messageOf(cause)}`, { cause });
    },
  );
  const { reading } = delivery;
  if (reading.kind === 'missing') throw new SetupError(`${model} was not found: ${reading.message}`, SERVER_FIX);
  if (reading.kind !== 'denied') return delivery;
  throw new HaltError(
    `${model} refused ${connection.hasKey ? 'the key' : 'a call without a key'}: ${reading.message}`,
    `Set ${profile.keyVariable} to a valid key with credit, then run the same command again.`,
  );
}
