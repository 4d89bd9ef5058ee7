import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Redis } from 'ioredis';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { digestOf } from '../../../specs/digest.ts';
import { InputError } from '../../../specs/errors.ts';
import { writeFolderAtomically } from '../../../specs/files/folder.ts';
import type { Task } from '../../../specs/suite/task.ts';
import type { Author } from '../../refine/rounds.ts';
import type { Work } from '../../agents/work.ts';
import { loadTasks } from '../../targets/tasks.ts';
import { LocalExecutor } from '../local.ts';
import type { Outcome } from '../outcome.ts';
import { agentFor } from '../plan.ts';
import { filesOfWork, workOfFiles } from '../work-files.ts';
import { filesOfOutcome, type Order, type Reply, unpackSettings } from './order.ts';
import { Parcels } from './parcels.ts';

/** An agent stays ready this long after its last attempt, so that a run pays for one trial call. */
const IDLE_MS = 60_000;

interface Tenant {
  executor: Promise<LocalExecutor>;
  users: number;
  timer?: NodeJS.Timeout;
}

/** Turns orders back into jobs, and gives them to the same code that a local run uses. */
export class Fulfilment {
  readonly #sandboxes: Sandboxes;
  readonly #redis: Redis;
  readonly #scratch: string;
  readonly #tenants = new Map<string, Tenant>();

  constructor(sandboxes: Sandboxes, redis: Redis, scratch: string) {
    this.#sandboxes = sandboxes;
    this.#redis = redis;
    this.#scratch = scratch;
  }

  /** `lost` says that the job now belongs to another worker. */
  async fulfil(id: string, order: Order, lost?: AbortSignal): Promise<{ reply: Reply; outcome: Outcome }> {
    const parcels = new Parcels(this.#redis, order.run);
    const folder = await mkdtemp(join(this.#scratch, 'job-'));
    try {
      const task = await this.#taskOf(order, parcels, join(folder, 'suite'));
      const latest = (await parcels.lastCheckpoint(id)) ?? order.saved;
      const saved = latest === undefined ? undefined : workOfFiles(await parcels.get(latest)).work;
      const checkpoint = async (work: Work): Promise<void> => {
        lost?.throwIfAborted();
        await parcels.checkpoint(id, filesOfWork(work, task.digest));
      };
      return await this.#withExecutor(order, parcels, async (executor) => {
        const outcome = await executor.execute({ task, attempt: order.attempt, saved }, checkpoint);
        const library = `library:${task.suite.name}/${task.library.name}`;
        const images = Object.fromEntries(Object.entries(executor.images()).filter(([name]) => name === library));
        return { outcome, reply: { kind: 'done', parcel: await parcels.put(filesOfOutcome(outcome)), images } };
      });
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#tenants.keys()].map((key) => this.#evict(key)));
  }

  async #taskOf({ task: { parcel, digest, context, target } }: Order, parcels: Parcels, folder: string): Promise<Task> {
    await writeFolderAtomically(folder, await parcels.get(parcel));
    const [task] = loadTasks([folder], { context, target });
    if (task?.digest !== digest) throw new InputError(`the files of ${task?.id} changed while the command was running`);
    return task;
  }

  async #authorOf({ agent }: Order, parcels: Parcels, key: string): Promise<Author | undefined> {
    if (agent === undefined) return undefined;
    const folder = join(this.#scratch, key);
    await writeFolderAtomically(folder, await parcels.get(agent.parcel));
    const made = await agentFor(unpackSettings(agent.settings, folder));
    if (made.kind === 'working' && digestOf(made.identity) === agent.identity) return made;
    throw new InputError('the files of the agent changed while the command was running');
  }

  async #withExecutor<T>(order: Order, parcels: Parcels, work: (executor: LocalExecutor) => Promise<T>): Promise<T> {
    const key = digestOf([order.run, order.agent]);
    const tenant = this.#tenants.get(key) ?? {
      executor: this.#authorOf(order, parcels, key).then((author) => new LocalExecutor(this.#sandboxes, author)),
      users: 0,
    };
    this.#tenants.set(key, tenant);
    clearTimeout(tenant.timer);
    tenant.users += 1;
    let idleMs = 0;
    try {
      const result = await work(await tenant.executor);
      idleMs = IDLE_MS;
      return result;
    } finally {
      // After a refusal it goes at once, so that the next command gets a new try.
      if ((tenant.users -= 1) === 0) tenant.timer = setTimeout(() => void this.#evict(key), idleMs);
    }
  }

  async #evict(key: string): Promise<void> {
    const tenant = this.#tenants.get(key);
    this.#tenants.delete(key);
    clearTimeout(tenant?.timer);
    await tenant?.executor.then((executor) => executor.close()).catch(() => undefined);
  }
}
