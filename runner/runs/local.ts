import type { Sandboxes } from '../../images/sandboxes.ts';
import type { Recipe } from '../../images/recipes/recipe.ts';
import { digestOf } from '../../specs/digest.ts';
import { HaltError, LastingError, messageOf, stopsTheRun } from '../../specs/errors.ts';
import { packageVersion } from '../../specs/package.ts';
import type { ImageRecord } from '../../specs/results/run.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { Author } from '../refine/rounds.ts';
import type { Work } from '../agents/work.ts';
import { judgingImages } from '../judge/prepare.ts';
import { targetOf } from '../targets/registry.ts';
import { type Job, runAttempt } from './attempt.ts';
import type { Executor, RunStart } from './executor.ts';
import { errorOutcome, judgedOutcome, type Outcome } from './outcome.ts';

/** How often an attempt is tried before it ends as `error`. */
const TRIES = 3;

/** Carries out attempts on this machine. */
export class LocalExecutor implements Executor {
  readonly #sandboxes: Sandboxes;
  readonly #author?: Author;
  readonly #images: Record<string, ImageRecord> = {};
  #authorReady?: Promise<void>;

  /** Without an author, every job must bring its finished work. */
  constructor(sandboxes: Sandboxes, author?: Author) {
    this.#sandboxes = sandboxes;
    this.#author = author;
  }

  async prepare({ tasks, callsAgent }: RunStart): Promise<void> {
    // First, so that a bad key shows before minutes of image builds.
    if (callsAgent) await this.#prepareAuthor();
    if (callsAgent && this.#author?.recipe) await this.#record(this.#author.recipe);
    const shared = tasks.flatMap((task) => [
      judgingImages(task).base,
      ...judgingImages(task).port,
      // A function's workspace holds its library, and one that does not install must not stop the run.
      ...(this.#author && task.kind === 'port' ? [targetOf(task).images.workspace] : []),
    ]);
    try {
      await Promise.all([...new Set(shared)].map((recipe) => this.#record(recipe)));
    } catch (error) {
      if (!(error instanceof LastingError)) throw error;
      throw new HaltError(
        error.message,
        'Check that this machine reaches its package mirrors, then repeat the command.',
      );
    }
  }

  async judgeDigest(task: Task): Promise<string> {
    const { base, original, port } = judgingImages(task);
    const [oracle, ...others] = await Promise.all([original, ...port].map((recipe) => this.#sandboxes.image(recipe)));
    if (oracle && original !== base) {
      this.#images[`library:${task.suite.name}/${task.library.name}`] = { id: oracle.id, toolchain: '' };
    }
    return digestOf([packageVersion(), oracle?.id, others.map(({ id }) => id)]);
  }

  async execute(job: Job, checkpoint: (work: Work) => Promise<void>): Promise<Outcome> {
    const sandboxes = this.#sandboxes;
    if (!job.saved?.isFinished) await this.#prepareAuthor();
    const started = performance.now();
    const seconds = (): number => (performance.now() - started) / 1000;
    const save = (work: Work): Promise<void> => checkpoint((job = { ...job, saved: work }).saved);
    for (let tries = 1; ; tries++) {
      try {
        const judge = await this.judgeDigest(job.task);
        return judgedOutcome(job, await runAttempt(sandboxes, this.#author, job, save), judge, seconds());
      } catch (error) {
        sandboxes.signal.throwIfAborted();
        if (stopsTheRun(error)) throw error;
        if (error instanceof LastingError || tries === TRIES) return errorOutcome(job, messageOf(error), seconds());
        sandboxes.notify({ type: 'notice', message: `${job.task.id}: ${messageOf(error)}. Trying again.` });
        await sandboxes.recover();
      }
    }
  }

  images(): Record<string, ImageRecord> {
    return { ...this.#images };
  }

  async close(): Promise<void> {
    await this.#author?.close?.();
  }

  async #prepareAuthor(): Promise<void> {
    await (this.#authorReady ??= this.#author?.prepare?.(this.#sandboxes));
  }

  async #record(recipe: Recipe): Promise<void> {
    this.#images[recipe.name] = await this.#sandboxes.describe(recipe);
  }
}
