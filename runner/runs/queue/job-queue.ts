import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, QueueEvents } from 'bullmq';
import { HaltError } from '../../../specs/errors.ts';
import { briefly, type Connection, PREFIX, QUEUE_NAME } from './connection.ts';
import { type Toolset, livingWorkers, mismatch, release } from './fleet.ts';
import type { JobData, Reply } from './job-data.ts';
import { KEEP_SECONDS } from './blobs.ts';

/** Events tell us at once that a job has ended. Looking this often covers those that an outage swallowed. */
const LOOK_MS = 2000;

export type Ending = Reply | { kind: 'failed'; message: string };

/** The coordinator's end of the queue. */
export class JobQueue {
  readonly connection: Connection;
  readonly #queue: Queue<JobData, Reply>;
  readonly #events: QueueEvents;
  readonly signal: AbortSignal;
  readonly #notify: (message: string) => void;
  readonly #waiting = new Map<string, (ending: Ending) => void>();
  readonly #timer: NodeJS.Timeout;
  #isLooking = false;
  #hasNoWorker = false;

  constructor(connection: Connection, signal: AbortSignal, notify: (message: string) => void) {
    this.connection = connection;
    this.signal = signal;
    this.#notify = notify;
    setMaxListeners(0, signal);
    const options = { connection: connection.redis, prefix: PREFIX };
    const keep = { age: KEEP_SECONDS };
    this.#queue = new Queue(QUEUE_NAME, {
      ...options,
      defaultJobOptions: { removeOnComplete: keep, removeOnFail: keep },
    });
    this.#events = new QueueEvents(QUEUE_NAME, options);
    // The connection tells of outages, once.
    this.#queue.on('error', () => undefined);
    this.#events.on('error', () => undefined);
    this.#events.on('completed', ({ jobId, returnvalue }: { jobId: string; returnvalue: Reply }) =>
      this.#waiting.get(jobId)?.(returnvalue),
    );
    this.#events.on('failed', ({ jobId, failedReason }) =>
      this.#waiting.get(jobId)?.({ kind: 'failed', message: failedReason }),
    );
    this.#timer = setInterval(() => void this.#look(), LOOK_MS);
  }

  /** Rejects when the command is stopped, even while Redis is away. */
  unlessStopped<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const stop = (): void => reject(this.signal.reason as Error);
      if (this.signal.aborted) stop();
      this.signal.addEventListener('abort', stop);
      work.then(resolve, reject).finally(() => this.signal.removeEventListener('abort', stop));
    });
  }

  /** What the living workers have. With none, `fallback`, or else it waits for one. */
  async toolset(fallback?: Toolset): Promise<Toolset> {
    for (; ; await sleep(250, undefined, { signal: this.signal })) {
      const workers = await this.unlessStopped(livingWorkers(this.connection.redis));
      const wanted = { version: release(), images: workers[0]?.images ?? {} };
      for (const worker of workers) {
        const difference = mismatch(wanted, worker);
        if (difference === undefined) continue;
        throw new HaltError(
          `The worker ${worker.name} has ${difference}.`,
          'Run the same release and images everywhere.',
        );
      }
      if (workers.length > 0) return wanted;
      if (fallback) return fallback;
      this.#noteWorkers(0);
    }
  }

  /** A job of the same id that is already there, from a coordinator that died, is waited for instead. */
  async submit(id: string, data: JobData): Promise<Ending> {
    await this.#queue.add('attempt', data, { jobId: id });
    const ending = new Promise<Ending>((resolve) => this.#waiting.set(id, resolve));
    await this.#settle(id);
    return ending.finally(() => this.#waiting.delete(id));
  }

  async forget(id: string): Promise<void> {
    await this.#queue.remove(id);
  }

  /** Takes back the jobs that no worker has started. The others go on, and a later command collects them. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    const withdraw = async (id: string): Promise<void> => {
      if ((await this.#queue.getJobState(id)) === 'waiting') await this.forget(id);
    };
    await briefly(Promise.allSettled([...this.#waiting.keys()].map(withdraw)));
    await briefly(Promise.all([this.#events.close(), this.#queue.close()]));
  }

  async #settle(id: string): Promise<void> {
    const job = await this.#queue.getJob(id);
    const settle = this.#waiting.get(id);
    if (job === undefined) settle?.({ kind: 'send-again' });
    else if (job.finishedOn) settle?.(job.returnvalue ?? { kind: 'failed', message: job.failedReason });
  }

  async #look(): Promise<void> {
    if (this.#isLooking || this.#waiting.size === 0) return;
    this.#isLooking = true;
    const census = livingWorkers(this.connection.redis).then(({ length }) => this.#noteWorkers(length));
    await Promise.allSettled([census, ...[...this.#waiting.keys()].map((id) => this.#settle(id))]);
    this.#isLooking = false;
  }

  #noteWorkers(count: number): void {
    if (count === 0 && !this.#hasNoWorker) {
      this.#notify(`Waiting for a worker. Start one with: portjudge worker --queue ${this.connection.address}`);
    }
    this.#hasNoWorker = count === 0;
  }
}
