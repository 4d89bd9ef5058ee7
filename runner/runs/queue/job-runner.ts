import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Redis } from 'ioredis';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { digestOf } from '../../../specs/digest.ts';
import { InputError } from '../../../specs/errors.ts';
import { writeFolderAtomically } from '../../../specs/files/folder.ts';
import type { Task } from '../../../specs/suite/task.ts';
import { judgingImages } from '../../judge/prepare.ts';
import { loadTasks } from '../../targets/tasks.ts';
import { JournalFile } from '../journal/file.ts';
import { LocalExecutor } from '../local.ts';
import type { Outcome } from '../outcome.ts';
import { type Setup, setupOf, storedSetup } from '../setup.ts';
import { workOfFiles } from '../work.ts';
import { MissingBlob, BlobStore } from './blobs.ts';
import { filesOfOutcome, type JobData, type Reply, unpackSettings } from './job-data.ts';
import { JournalCopy } from './journal-copy.ts';

/** An agent stays ready this long after its last attempt, so that a run pays for one trial call. */
const IDLE_MS = 60_000;

interface ReadyExecutor {
  executor: Promise<LocalExecutor>;
  users: number;
  timer?: NodeJS.Timeout;
}

/** Turns what the queue holds back into jobs, and gives them to the same code that a local run uses. */
export class JobRunner {
  readonly #sandboxes: Sandboxes;
  readonly #redis: Redis;
  readonly #scratch: string;
  readonly #executors = new Map<string, ReadyExecutor>();

  constructor(sandboxes: Sandboxes, redis: Redis, scratch: string) {
    this.#sandboxes = sandboxes;
    this.#redis = redis;
    this.#scratch = scratch;
  }

  /** `lost` says that the job now belongs to another worker. */
  async run(id: string, data: JobData, lost?: AbortSignal): Promise<{ reply: Reply; outcome: Outcome }> {
    const blobs = new BlobStore(this.#redis, data.run);
    const folder = await mkdtemp(join(this.#scratch, 'job-'));
    try {
      const task = await this.#taskOf(data, blobs, join(folder, 'suite'));
      const saved = data.saved === undefined ? undefined : workOfFiles(await blobs.get(data.saved));
      const path = join(folder, 'journal.jsonl');
      const copy = new JournalCopy(this.#redis, blobs.journalKey(id), path);
      if (data.agent) await copy.fetch();
      if (copy.size < data.journalBytes) throw new MissingBlob('Redis has lost the journal');
      const journalFile = new JournalFile(path, async (line) => {
        lost?.throwIfAborted();
        await copy.append(line);
      });
      return await this.#withExecutor(data, blobs, async (executor) => {
        const outcome = await executor.execute({ task, attempt: data.attempt, curve: data.curve, saved }, journalFile);
        const library = `library:${task.suite.name}/${task.library.name}`;
        const images = Object.fromEntries(Object.entries(executor.images()).filter(([name]) => name === library));
        for (const recipe of task.runtime === undefined ? [] : judgingImages(task).port) {
          images[recipe.name] = await this.#sandboxes.describe(recipe);
        }
        return { outcome, reply: { kind: 'done', blob: await blobs.put(filesOfOutcome(outcome)), images } };
      });
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  close(): void {
    for (const { timer } of this.#executors.values()) clearTimeout(timer);
  }

  async #taskOf({ task: { blob, digest, ...selection } }: JobData, blobs: BlobStore, folder: string): Promise<Task> {
    await writeFolderAtomically(folder, await blobs.get(blob));
    const [task] = loadTasks([folder], selection);
    if (task?.digest !== digest) throw new InputError(`the files of ${task?.id} changed while the command was running`);
    return task;
  }

  async #setupOf({ agent }: JobData, blobs: BlobStore, key: string): Promise<Setup> {
    if (agent === undefined) return storedSetup({ name: 'stored' });
    const folder = join(this.#scratch, key);
    await writeFolderAtomically(folder, await blobs.get(agent.blob));
    const made = await setupOf(unpackSettings(agent.settings, folder));
    if (digestOf(made.identity) === agent.identity) return made;
    throw new InputError('the files of the agent changed while the command was running');
  }

  async #withExecutor<T>(data: JobData, blobs: BlobStore, work: (executor: LocalExecutor) => Promise<T>): Promise<T> {
    const key = digestOf([data.run, data.agent]);
    const ready = this.#executors.get(key) ?? {
      executor: this.#setupOf(data, blobs, key).then((setup) => new LocalExecutor(this.#sandboxes, setup)),
      users: 0,
    };
    this.#executors.set(key, ready);
    clearTimeout(ready.timer);
    ready.users += 1;
    let idleMs = 0;
    try {
      const result = await work(await ready.executor);
      idleMs = IDLE_MS;
      return result;
    } finally {
      // After a refusal it goes at once, so that the next command gets a new try.
      if ((ready.users -= 1) === 0) ready.timer = setTimeout(() => this.#executors.delete(key), idleMs);
    }
  }
}
