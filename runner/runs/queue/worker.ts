import { mkdir, readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { type Job, WaitingError, Worker } from 'bullmq';
import { ownerOf, ownerState } from '../../../images/host/owner.ts';
import { Machine } from '../../../images/machine.ts';
import { HaltError, LastingError, messageOf } from '../../../specs/errors.ts';
import type { WorkOptions } from '../events.ts';
import { jobsFor } from '../execute.ts';
import { standardImages } from '../upkeep.ts';
import { briefly, type Connection, connectTo, PREFIX, QUEUE_NAME } from './connection.ts';
import { announce, livingWorkers, mismatch, type WorkerInfo, release, withdraw } from './fleet.ts';
import { JobRunner } from './job-runner.ts';
import type { JobData, Reply } from './job-data.ts';
import { MissingBlob } from './blobs.ts';

/** A job may outlive this many workers. If one more dies over it, it ends as `error`. */
const SURVIVED_DEATHS = 2;

export interface WorkerOptions extends WorkOptions {
  queue: string;
  /** Seconds of silence after which this worker's jobs go to another. Default 30. */
  lease?: number;
}

/** A folder of this process's own. Those of dead workers go first, since they hold hidden cases. */
async function scratchFolder(home: string): Promise<string> {
  const root = join(home, 'workers');
  const own = join(root, ownerOf(process.pid));
  await mkdir(own, { recursive: true, mode: 0o700 });
  const dead = (await readdir(root)).filter((name) => ownerState(name) === 'dead');
  await Promise.all(dead.map((name) => rm(join(root, name), { recursive: true, force: true })));
  return own;
}

async function infoOf(machine: Machine, { redis }: Connection): Promise<WorkerInfo> {
  const images = await Promise.all(
    standardImages().map(async (recipe) => [recipe.name, await machine.describe(recipe)] as const),
  );
  const info = {
    name: `${hostname()}:${process.pid}`,
    version: release(),
    images: Object.fromEntries(images),
  };
  for (const other of await livingWorkers(redis)) {
    const difference = mismatch(other, info);
    if (difference === undefined) continue;
    const fix = 'Use the same release, and the same images (`portjudge images --save` and `--load`), or another queue.';
    throw new HaltError(`Unlike the worker ${other.name}, this machine has ${difference}.`, fix);
  }
  return info;
}

async function serve(
  machine: Machine,
  connection: Connection,
  options: WorkerOptions,
  notify: (message: string) => void,
): Promise<number> {
  const { redis, address } = connection;
  const { lease = 30, signal } = options;
  const info = await infoOf(machine, connection);
  const scratch = await scratchFolder(machine.home);
  const runner = new JobRunner(machine, redis, scratch);
  const broken = new AbortController();
  let finished = 0;

  const take = async (job: Job<JobData, Reply>, token?: string, lost?: AbortSignal): Promise<Reply> => {
    const refused = (message: string): Reply => {
      notify(`Refused a job: ${message}`);
      return { kind: 'refused', message: `The worker ${info.name} refused a job: ${message}` };
    };
    const difference = mismatch(job.data.toolset, info);
    if (difference !== undefined) return refused(`it has ${difference}`);
    try {
      const { reply, outcome } = await runner.run(job.id ?? '', job.data, lost);
      const { task, attempt, verdict } = outcome.record.result;
      notify(`${task} #${attempt}  ${verdict}`);
      finished += 1;
      return reply;
    } catch (error) {
      if (error instanceof MissingBlob) return { kind: 'send-again' };
      if (error instanceof LastingError) throw error;
      await machine.recover().catch((reason: unknown) => broken.abort(reason));
      if (!broken.signal.aborted) return refused(messageOf(error));
      // The fault is this machine's, so the job is another's.
      await job.moveToWait(token);
      throw new WaitingError();
    }
  };

  const beat = (): Promise<void> => announce(redis, info, Math.ceil(lease));
  await beat();
  const heartbeat = setInterval(() => void beat().catch(() => undefined), (lease * 1000) / 6);
  const timing = { lockDuration: lease * 1000, stalledInterval: (lease * 1000) / 2, maxStalledCount: SURVIVED_DEATHS };
  const bull = new Worker<JobData, Reply>(QUEUE_NAME, take, {
    connection: redis,
    prefix: PREFIX,
    concurrency: jobsFor(options),
    ...timing,
  });
  bull.on('error', () => undefined);
  bull.on('lockRenewalFailed', (ids) => ids.forEach((id) => bull.cancelJob(id)));
  notify(`Worker ${info.name} takes jobs from ${address}, ${jobsFor(options)} at a time.`);

  const end = AbortSignal.any(signal ? [signal, broken.signal] : [broken.signal]);
  if (!end.aborted) await new Promise((resolve) => end.addEventListener('abort', resolve));
  notify('Taking no new job, and finishing those under way.');
  await bull.close();
  clearInterval(heartbeat);
  runner.close();
  await Promise.all([briefly(withdraw(redis, info.name)), rm(scratch, { recursive: true, force: true })]);
  broken.signal.throwIfAborted();
  return finished;
}

/** Does the attempts that coordinators queue, until `signal` is aborted. It then finishes those under way. */
export async function worker(options: WorkerOptions): Promise<{ finished: number }> {
  const notify = (message: string): void => options.onEvent?.({ type: 'notice', message });
  const connection = await connectTo(options.queue, notify);
  try {
    // The machine does not get the signal, which would end the attempts under way.
    const finished = await Machine.use({ ...options, signal: undefined }, (machine) =>
      serve(machine, connection, options, notify),
    );
    return { finished };
  } finally {
    connection.redis.disconnect();
  }
}
