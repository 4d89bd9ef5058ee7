import { resolve } from 'node:path';
import { digestOf } from '../../../specs/digest.ts';
import { HaltError, LastingError } from '../../../specs/errors.ts';
import { packageVersion } from '../../../specs/package.ts';
import type { ImageRecord } from '../../../specs/results/run.ts';
import type { Task } from '../../../specs/suite/task.ts';
import { judgingImages } from '../../judge/prepare.ts';
import type { Job } from '../attempt.ts';
import type { WorkOptions } from '../events.ts';
import type { Executor, RunStart } from '../executor.ts';
import { errorOutcome, type Outcome } from '../outcome.ts';
import type { Plan } from '../plan.ts';
import { filesOfWork, portsDigest, workOfFiles } from '../work-files.ts';
import type { RunWriter } from '../writer.ts';
import { briefly, connectTo } from './connection.ts';
import { Dispatch } from './dispatch.ts';
import type { Equipment } from './fleet.ts';
import {
  type AgentOrder,
  filesOfTask,
  type Order,
  outcomeOfFiles,
  packSettings,
  refuseWhatCannotTravel,
} from './order.ts';
import { MissingParcel, Parcels } from './parcels.ts';

/** How often a job is sent again because Redis lost it, before its attempt ends as `error`. */
const SENDINGS = 10;

/** Hands the attempts of one run to workers. */
class QueueExecutor implements Executor {
  readonly #dispatch: Dispatch;
  readonly #plan: Plan;
  readonly #writer: RunWriter;
  /** The jobs that are not yet safe in the run folder, with the parcels of their results. */
  readonly #open = new Map<string, string | undefined>();
  readonly #images: Record<string, ImageRecord> = {};
  #equipment: Equipment = { version: packageVersion(), images: {} };
  #run = '';

  constructor(dispatch: Dispatch, plan: Plan, writer: RunWriter) {
    this.#dispatch = dispatch;
    this.#plan = plan;
    this.#writer = writer;
  }

  async prepare({ tasks, createdAt }: RunStart): Promise<void> {
    const { earlier } = this.#writer;
    // It is the same after a restart, so a coordinator that was killed finds its jobs again.
    this.#run = digestOf([createdAt, resolve(this.#plan.out)]).slice(0, 24);
    const { version, images } = await this.#dispatch.equipment(
      earlier?.version === packageVersion() ? earlier : undefined,
    );
    const used = new Set(tasks.flatMap((task) => this.#imageNames(task)));
    this.#equipment = {
      version,
      images: Object.fromEntries(Object.entries(images).filter(([name]) => used.has(name))),
    };
    Object.assign(this.#images, this.#equipment.images);
  }

  judgeDigest(task: Task): Promise<string> {
    return Promise.resolve(this.#judgeOf(task));
  }

  async execute(job: Job): Promise<Outcome> {
    try {
      return await this.#dispatch.unlessStopped(this.#send(job));
    } catch (error) {
      if (error instanceof LastingError) return errorOutcome(job, error.message, 0);
      throw error;
    }
  }

  async release(job: Job): Promise<void> {
    const id = this.#idOf(job);
    const parcel = this.#open.get(id);
    this.#open.delete(id);
    await this.#dispatch.unlessStopped(
      Promise.all([this.#dispatch.forget(id), parcel && this.#parcels.remove(parcel)]),
    );
  }

  images(): Record<string, ImageRecord> {
    return { ...this.#images };
  }

  /** While a job is out, its worker still needs the run's parcels. They then expire by themselves. */
  async close(): Promise<void> {
    if (this.#run !== '' && this.#open.size === 0) await briefly(this.#parcels.removeAll());
  }

  get #parcels(): Parcels {
    return new Parcels(this.#dispatch.connection.redis, this.#run);
  }

  #imageNames(task: Task): string[] {
    const { base, port } = judgingImages(task);
    return [base, ...port].map(({ name }) => name);
  }

  #judgeOf(task: Task): string {
    const { version, images } = this.#equipment;
    return digestOf([version, this.#imageNames(task).map((name) => images[name]?.toolchain)]);
  }

  /** It covers all that a result rests on, so that one that is still in Redis is never collected stale. */
  #idOf({ task, attempt, saved }: Job): string {
    const basis = [task.digest, task.tier, task.library.category, saved && portsDigest(saved), this.#judgeOf(task)];
    return `${this.#run}-${digestOf([task.id, attempt, basis]).slice(0, 24)}`;
  }

  async #agentOrder(): Promise<AgentOrder | undefined> {
    const { settings, agent } = this.#plan;
    if (settings.agent === undefined) return undefined;
    const packed = packSettings({ ...settings, agent: settings.agent });
    return {
      settings: packed.settings,
      parcel: await this.#parcels.put(packed.files),
      identity: digestOf(agent.identity),
    };
  }

  async #orderOf({ task, attempt, saved }: Job): Promise<Order> {
    const [parcel, work, agent] = await Promise.all([
      this.#parcels.put(filesOfTask(task)),
      saved && this.#parcels.put(filesOfWork(saved, task.digest)),
      saved?.isFinished ? undefined : this.#agentOrder(),
    ]);
    const context = task.kind === 'function' ? this.#plan.context : undefined;
    return {
      run: this.#run,
      equipment: this.#equipment,
      task: { parcel, digest: task.digest, context, target: task.kind === 'port' ? task.target : undefined },
      attempt,
      saved: work,
      agent,
    };
  }

  async #send(job: Job): Promise<Outcome> {
    const id = this.#idOf(job);
    this.#open.set(id, undefined);
    for (let sending = 0; sending < SENDINGS; sending++) {
      const ending = await this.#dispatch.submit(id, await this.#orderOf(job));
      try {
        if (ending.kind === 'failed') return await this.#abandoned(job, ending.message);
        if (ending.kind === 'done') return await this.#collect(job, ending.parcel, ending.images);
      } catch (error) {
        if (!(error instanceof MissingParcel)) throw error;
      }
      await this.#dispatch.forget(id);
      // The first refusal may be one that an earlier command left behind, of a fault that is mended by now.
      if (ending.kind === 'refused' && sending > 0)
        throw new HaltError(ending.message, 'Mend that, then repeat the command to go on.');
    }
    throw new LastingError(`Redis lost the job ${SENDINGS} times; its maxmemory-policy must be noeviction`);
  }

  /** What the agent had finished is kept, so that the next try goes on from it. */
  async #abandoned(job: Job, reason: string): Promise<Outcome> {
    const checkpoint = await this.#parcels.lastCheckpoint(this.#idOf(job));
    const saved = checkpoint === undefined ? job.saved : workOfFiles(await this.#parcels.get(checkpoint)).work;
    return errorOutcome({ ...job, saved }, `no worker could finish the attempt: ${reason}`, 0);
  }

  async #collect(job: Job, parcel: string, images: Equipment['images']): Promise<Outcome> {
    const { record, files } = outcomeOfFiles(await this.#parcels.get(parcel));
    this.#open.set(this.#idOf(job), parcel);
    for (const [name, image] of Object.entries(images)) this.#images[name] ??= image;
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
  const dispatch = new Dispatch(connection, signal, notify);
  try {
    return await work((plan, writer) => new QueueExecutor(dispatch, plan, writer));
  } finally {
    await dispatch.close();
    connection.redis.disconnect();
  }
}
