import type { Recipe } from '../../images/recipes/recipe.ts';
import type { Sandboxes } from '../../images/sandboxes.ts';
import { digestOf } from '../../specs/digest.ts';
import { HaltError, LastingError, messageOf, stopsTheRun } from '../../specs/errors.ts';
import type { ImageRecord } from '../../specs/results/run.ts';
import { retrying } from '../../specs/retry.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { Job } from './job.ts';
import type { Gateway } from '../gateway/gateway.ts';
import type { TrialOptions } from '../gateway/trial.ts';
import { judgingImages } from '../judge/prepare.ts';
import { targetOf } from '../targets/registry.ts';
import { runAttempt, workSoFar } from './attempt.ts';
import type { Executor, RunStart } from './executor.ts';
import type { JournalFile } from './journal/file.ts';
import { judgeCodeDigest } from './judge-code.ts';
import { errorOutcome, judgedOutcome, type Outcome } from './outcome.ts';
import type { Setup } from './setup.ts';

/** How often an attempt is tried again before it ends as `error`. Each try goes on from the journal. */
const RETRIES = 2;

const SLOW_TRIAL_MS = 10_000;

/** Carries out attempts on this machine. */
export class LocalExecutor implements Executor {
  readonly #sandboxes: Sandboxes;
  readonly #setup: Setup;
  readonly #images: Record<string, ImageRecord> = {};
  #agentReady?: Promise<void>;

  constructor(sandboxes: Sandboxes, setup: Setup) {
    this.#sandboxes = sandboxes;
    this.#setup = setup;
  }

  async prepare({ tasks, callsAgent }: RunStart): Promise<void> {
    // The agent comes first, so that a bad key shows before minutes of image builds.
    if (callsAgent) await this.#prepareAgent();
    const withAgent = (plain: Recipe): Recipe => this.#setup.agent.workspace?.recipe(plain) ?? plain;
    const shared = tasks.flatMap((task) => [
      judgingImages(task).base,
      ...judgingImages(task).port,
      // A function's workspace holds its library, and one that does not install must not stop the run.
      ...(callsAgent && task.kind === 'port' ? [withAgent(targetOf(task).images.workspace)] : []),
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
    return digestOf([judgeCodeDigest(), oracle?.id, others.map(({ id }) => id)]);
  }

  async execute(job: Job, journalFile: JournalFile): Promise<Outcome> {
    const [sandboxes, setup] = [this.#sandboxes, this.#setup];
    const started = performance.now();
    const seconds = (): number => (performance.now() - started) / 1000;
    const context = { ...job, sandboxes, setup, journalFile, prepareAgent: () => this.#prepareAgent() };
    const tryOnce = async (): Promise<Outcome> => {
      const judge = await this.judgeDigest(job.task);
      return judgedOutcome(job, await runAttempt(context), judge, seconds());
    };
    const onRetry = (error: unknown): Promise<void> => {
      sandboxes.notify({ type: 'notice', message: `${job.task.id}: ${messageOf(error)}. Trying again.` });
      return sandboxes.recover();
    };
    try {
      return await retrying(tryOnce, { retries: RETRIES, signal: sandboxes.signal, onRetry });
    } catch (error) {
      sandboxes.signal.throwIfAborted();
      if (stopsTheRun(error)) throw error;
      return errorOutcome(job, await workSoFar(job, setup, journalFile), error, seconds());
    }
  }

  images(): Record<string, ImageRecord> {
    return { ...this.#images };
  }

  /** No attempt has started yet, so a provider that hangs would otherwise leave the terminal blank for minutes. */
  async #tryModels(): Promise<void> {
    const { agent, model, tester } = this.#setup;
    const { signal, notify } = this.#sandboxes;
    const tryModel = async (gateway: Gateway, options: TrialOptions): Promise<void> => {
      const message = `Still waiting for ${gateway.identity.model} to answer the trial call.`;
      const timer = setTimeout(() => notify({ type: 'notice', message }), SLOW_TRIAL_MS);
      await gateway.trial({ ...options, signal }).finally(() => clearTimeout(timer));
    };
    if (tester?.isOwn) await tryModel(tester.gateway, { tools: false });
    if (model) await tryModel(model.gateway, { tools: !agent.model?.isTextOnly, protocol: model.protocol });
  }

  #prepareAgent(): Promise<void> {
    const { agent } = this.#setup;
    const prepare = async (): Promise<void> => {
      await this.#tryModels();
      await agent.prepare?.(this.#sandboxes);
      if (agent.recipe) await this.#record(agent.recipe);
    };
    // After a failure, such as the engine's restart during a build, the next attempt tries again.
    return (this.#agentReady ??= prepare().catch((error: unknown) => {
      this.#agentReady = undefined;
      throw error;
    }));
  }

  async #record(recipe: Recipe): Promise<void> {
    this.#images[recipe.name] = await this.#sandboxes.describe(recipe);
  }
}
