import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { digestOf } from '../../../specs/digest.ts';
import { HaltError, LastingError, stopsTheRun } from '../../../specs/errors.ts';
import { packageVersion } from '../../../specs/package.ts';
import type { ImageRecord } from '../../../specs/results/run.ts';
import { retrying, RetryLater } from '../../../specs/retry.ts';
import type { Task } from '../../../specs/suite/task.ts';
import type { Job } from '../job.ts';
import { judgingImages } from '../../judge/prepare.ts';
import { workSoFar } from '../attempt.ts';
import type { WorkOptions } from '../events.ts';
import type { Executor, RunStart } from '../executor.ts';
import type { JournalFile } from '../journal/file.ts';
import { errorOutcome, type Outcome } from '../outcome.ts';
import type { Plan } from '../plan.ts';
import { isPaidFor } from '../resume.ts';
import { filesOfWork, portsDigest } from '../work.ts';
import type { RunWriter } from '../writer.ts';
import { BlobStore, MissingBlob } from './blobs.ts';
import { briefly, connectTo } from './connection.ts';
import { release, type Toolset } from './fleet.ts';
import {
  type AgentData,
  filesOfTask,
  type JobData,
  outcomeOfFiles,
  packSettings,
  refuseWhatCannotTravel,
} from './job-data.ts';
import { JobQueue } from './job-queue.ts';
import { JournalCopy } from './journal-copy.ts';

/** How often a job is sent again because Redis lost it, before its attempt ends as `error`. */
const RETRIES = 9;

/** The coordinator fetches the new lines of the journals this often. */
const FETCH_MS = 1000;

async function follow(copy: JournalCopy, signal: AbortSignal): Promise<void> {
  while (await sleep(FETCH_MS, true, { signal }).catch(() => false)) await copy.fetch().catch(() => undefined);
}

/** Hands the attempts of one run to workers. */
class QueueExecutor implements Executor {
  readonly #queue: JobQueue;
  readonly #plan: Plan;
  readonly #writer: RunWriter;
  /** The jobs that are not yet safe in the run folder, with the blobs of their results. */
  readonly #open = new Map<string, string | undefined>();
  readonly #images: Record<string, ImageRecord> = {};
  #toolset: Toolset = { version: release(), images: {} };
  #run = '';

  constructor(queue: JobQueue, plan: Plan, writer: RunWriter) {
    this.#queue = queue;
    this.#plan = plan;
    this.#writer = writer;
  }

  async prepare({ tasks, createdAt }: RunStart): Promise<void> {
    const { earlier } = this.#writer;
    // It is the same after a restart, so a coordinator that was killed finds its jobs again.
    this.#run = digestOf([createdAt, resolve(this.#plan.out)]).slice(0, 24);
    const { version, images } = await this.#queue.toolset(
      earlier?.version === packageVersion() ? { version: release(), images: earlier.images } : undefined,
    );
    const used = new Set(tasks.flatMap((task) => this.#imageNames(task)));
    this.#toolset = {
      version,
      images: Object.fromEntries(Object.entries(images).filter(([name]) => used.has(name))),
    };
    Object.assign(this.#images, this.#toolset.images);
  }

  judgeDigest(task: Task): Promise<string> {
    return Promise.resolve(this.#judgeOf(task));
  }

  async execute(job: Job, journalFile: JournalFile): Promise<Outcome> {
    const id = this.#idOf(job);
    const { signal } = this.#queue;
    const copy = isPaidFor(job) ? undefined : this.#copyOf(id, journalFile);
    const done = new AbortController();
    const following = copy && follow(copy, AbortSignal.any([signal, done.signal]));
    this.#open.set(id, undefined);
    const sent = retrying((retries) => this.#send(job, copy, retries), { retries: RETRIES, signal });
    const [result] = await Promise.allSettled([this.#queue.unlessStopped(sent)]);
    done.abort();
    await this.#queue.unlessStopped(Promise.resolve(following).then(() => copy?.fetch()));
    journalFile.reread();
    if (result.status === 'fulfilled') return result.value;
    if (stopsTheRun(result.reason)) throw result.reason;
    return errorOutcome(job, await workSoFar(job, this.#plan.setup, journalFile), result.reason, 0);
  }

  async release(job: Job): Promise<void> {
    const id = this.#idOf(job);
    const blob = this.#open.get(id);
    this.#open.delete(id);
    await this.#queue.unlessStopped(Promise.all([this.#queue.forget(id), this.#blobs.remove(id, blob ?? id)]));
  }

  images(): Record<string, ImageRecord> {
    return { ...this.#images };
  }

  /** While a job is out, its worker still needs the run's blobs. They then expire by themselves. */
  async close(): Promise<void> {
    if (this.#run !== '' && this.#open.size === 0) await briefly(this.#blobs.removeAll());
  }

  get #blobs(): BlobStore {
    return new BlobStore(this.#queue.connection.redis, this.#run);
  }

  /** Workers announce only the default runtime's images. Those of another come with each result. */
  #imageNames(task: Task): string[] {
    const { base, port } = judgingImages(task);
    return [base, ...(task.runtime === undefined ? port : [])].map(({ name }) => name);
  }

  #judgeOf(task: Task): string {
    const { version, images } = this.#toolset;
    return digestOf([version, this.#imageNames(task).map((name) => images[name]?.toolchain)]);
  }

  /** It covers all that a result rests on, so that one that is still in Redis is never collected stale. */
  #idOf({ task, attempt, saved, curve }: Job): string {
    const basis = [task.digest, task.tier, task.library.category, saved && portsDigest(saved), this.#judgeOf(task)];
    return `${this.#run}-${digestOf([task.id, attempt, basis, curve]).slice(0, 24)}`;
  }

  async #agentData(): Promise<AgentData | undefined> {
    const { settings, setup } = this.#plan;
    if (settings.agent === undefined) return undefined;
    const packed = packSettings({ ...settings, agent: settings.agent });
    return {
      settings: packed.settings,
      blob: await this.#blobs.put(packed.files),
      identity: digestOf(setup.identity),
    };
  }

  async #dataOf(job: Job, journalBytes: number): Promise<JobData> {
    const { task, attempt, saved } = job;
    const [blob, work, agent] = await Promise.all([
      this.#blobs.put(filesOfTask(task, this.#plan.setup.refinement !== undefined)),
      saved && this.#blobs.put(filesOfWork(saved)),
      isPaidFor(job) ? undefined : this.#agentData(),
    ]);
    const context = task.kind === 'function' ? this.#plan.context : undefined;
    return {
      run: this.#run,
      toolset: this.#toolset,
      task: {
        blob,
        digest: task.digest,
        context,
        target: task.kind === 'port' ? task.target : undefined,
        runtime: task.runtime,
      },
      attempt,
      curve: job.curve,
      saved: work,
      agent,
      journalBytes,
    };
  }

  #copyOf(id: string, journalFile: JournalFile): JournalCopy {
    journalFile.mend();
    return new JournalCopy(this.#queue.connection.redis, this.#blobs.journalKey(id), journalFile.path, (lines) =>
      journalFile.announce(lines),
    );
  }

  async #send(job: Job, copy: JournalCopy | undefined, retries: number): Promise<Outcome> {
    const id = this.#idOf(job);
    const journalBytes = copy?.size ?? 0;
    await copy?.offer();
    const ending = await this.#queue.submit(id, await this.#dataOf(job, journalBytes));
    if (ending.kind === 'failed') throw new LastingError(`no worker could finish the attempt: ${ending.message}`);
    try {
      if (ending.kind === 'done') return await this.#collect(job, ending.blob, ending.images);
    } catch (error) {
      if (!(error instanceof MissingBlob)) throw error;
    }
    await this.#queue.forget(id);
    // The first refusal may be one that an earlier command left behind, of a fault that is mended by now.
    if (ending.kind === 'refused' && retries > 0) {
      throw new HaltError(ending.message, 'Mend that, then repeat the command to go on.');
    }
    throw new RetryLater(`Redis lost the job ${retries + 1} times; its maxmemory-policy must be noeviction`, 0);
  }

  async #collect(job: Job, blob: string, images: Toolset['images']): Promise<Outcome> {
    const { record, files } = outcomeOfFiles(await this.#blobs.get(blob));
    this.#open.set(this.#idOf(job), blob);
    for (const [name, image] of Object.entries(images)) {
      if (image.warnings || !this.#images[name]) this.#images[name] = image;
    }
    // The worker's own digest names its image ids, which no other machine shares.
    return { record: { ...record, basis: { ...record.basis, judge: this.#judgeOf(job.task) } }, files };
  }
}

export async function withQueue<T>(
  url: string,
  plans: Plan[],
  { signal = new AbortController().signal, onEvent }: WorkOptions,
  work: (executorOf: (plan: Plan, writer: RunWriter) => Executor) => Promise<T>,
): Promise<T> {
  for (const { settings } of plans) refuseWhatCannotTravel(settings);
  const notify = (message: string): void => onEvent?.({ type: 'notice', message });
  const connection = await connectTo(url, notify);
  const queue = new JobQueue(connection, signal, notify);
  try {
    return await work((plan, writer) => new QueueExecutor(queue, plan, writer));
  } finally {
    await queue.close();
    connection.redis.disconnect();
  }
}
