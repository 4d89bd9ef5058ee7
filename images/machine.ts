import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HaltError, messageOf } from '../specs/errors.ts';
import type { ImageRecord } from '../specs/results/run.ts';
import { type Image, ImageBuilder, type ImageEvent } from './build/builder.ts';
import { connect, type Engine } from './engine/connect.ts';
import { reapContainers, removeOwnContainers } from './engine/containers.ts';
import { findEngine } from './engine/find.ts';
import { privateEndpoint } from './engine/private.ts';
import { Cache } from './host/cache.ts';
import { CpuSlots } from './host/cpu.ts';
import { defaultHome } from './host/home.ts';
import { Proof } from './probe/proof.ts';
import { probeRecipe } from './probe/recipe.ts';
import type { Recipe } from './recipes/recipe.ts';
import { supervised } from './recipes/supervisor.ts';
import type { SandboxOptions } from './sandbox/container.ts';
import { ContainerSandbox } from './sandbox/sandbox.ts';
import type { Sandbox, Sandboxes } from './sandboxes.ts';

const RECOVERY_MS = 30_000;

export interface MachineOptions {
  /** The folder of caches. Default: `PORTJUDGE_HOME`. */
  home?: string;
  /** How many builds and cases may run at once. Default: the number of cores. */
  cpus?: number;
  /** Aborting it closes every container. */
  signal?: AbortSignal;
  onEvent?: (event: ImageEvent) => void;
}

/** A full disk would fail every later attempt too, so it stops the run. The engine has no error code for it. */
function haltIfDiskFull(error: unknown): never {
  if (!/no space left on device|disk quota exceeded/i.test(messageOf(error))) throw error;
  throw new HaltError(`The engine's disk is full: ${messageOf(error)}`, 'Make room, then repeat the command to go on.');
}

/** An engine with its images, caches and cores. Only a command's entry function opens one. */
export class Machine implements Sandboxes {
  /** Containers are labelled by process, not by machine, so only the last machine to close may remove them all. */
  static readonly #open = new Set<Machine>();
  readonly engine: Engine;
  readonly home: string;
  readonly architecture: string;
  readonly cache: Cache;
  readonly cpu: CpuSlots;
  /** The proof that this engine enforces the limits. `describe` and `open` require it, so no work starts without it. */
  readonly proof: Proof;
  readonly signal: AbortSignal;
  readonly notify: (event: ImageEvent) => void;
  readonly #closing = new AbortController();
  readonly #builder: ImageBuilder;
  readonly #pending = new Set<Promise<unknown>>();
  #hasFailed = false;

  private constructor(engine: Engine, home: string, { cpus, signal, onEvent }: MachineOptions) {
    Machine.#open.add(this);
    this.engine = engine;
    this.home = home;
    this.architecture = engine.architecture;
    this.cache = new Cache(home);
    this.cpu = new CpuSlots(cpus ?? availableParallelism());
    this.signal = AbortSignal.any(signal ? [signal, this.#closing.signal] : [this.#closing.signal]);
    setMaxListeners(0, this.signal);
    this.notify = onEvent ?? (() => undefined);
    this.#builder = new ImageBuilder({ engine, home, cache: this.cache, signal: this.signal, onEvent: this.notify });
    this.proof = new Proof(engine, this.cache, (recipe, options) => this.#sandbox(recipe, options));
  }

  static async open(options: MachineOptions = {}): Promise<Machine> {
    const home = resolve(options.home ?? defaultHome());
    const engine = await findEngine(home, () =>
      options.onEvent?.({ type: 'notice', message: `No engine is running. Starting a private one under ${home}.` }),
    );
    await reapContainers(engine.docker);
    return new Machine(engine, home, options);
  }

  /** Opens a machine for as long as the work lasts. */
  static async use<T>(options: MachineOptions, work: (machine: Machine) => Promise<T>): Promise<T> {
    const machine = await Machine.open(options);
    try {
      return await work(machine);
    } finally {
      await machine.close();
    }
  }

  image(recipe: Recipe): Promise<Image> {
    return this.#builder.obtain(supervised(recipe));
  }

  /** The tags that another engine needs to open sandboxes of these recipes without building anything. */
  async tagsOf(recipes: Recipe[]): Promise<string[]> {
    const tags = await Promise.all([probeRecipe(), ...recipes].map((one) => this.#builder.tagsOf(supervised(one))));
    return [...new Set(tags.flat())];
  }

  async describe(recipe: Recipe): Promise<ImageRecord> {
    const [{ id }, ofEngine] = await Promise.all([this.image(recipe), this.proof.require()]);
    const warnings = [...ofEngine, ...this.#builder.warnings];
    const record = { id, toolchain: '', ...(warnings.length > 0 && { warnings }) };
    const argv = recipe.toolchain;
    if (argv === undefined) return record;
    const version = await this.cache.obtain('toolchains', [id, argv], () =>
      this.use(recipe, { role: 'probe', memoryMb: 512 }, (sandbox) => sandbox.expect({ argv })),
    );
    return { ...record, toolchain: version.toString().split('\n')[0] ?? '' };
  }

  async environment(recipe: Recipe): Promise<Record<string, string>> {
    const { Config } = await this.engine.docker.getImage((await this.image(recipe)).id).inspect();
    return Object.fromEntries((Config.Env ?? []).map((pair) => pair.split(/=(.*)/s, 2) as [string, string]));
  }

  async open(recipe: Recipe, options: SandboxOptions): Promise<Sandbox> {
    await this.proof.require();
    return this.#sandbox(recipe, options);
  }

  async use<T>(recipe: Recipe, options: SandboxOptions, work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
    const sandbox = await this.open(recipe, options);
    try {
      return await work(sandbox);
    } finally {
      sandbox.close();
    }
  }

  /** Starts the private engine again if that is what died. */
  async recover(): Promise<void> {
    this.#hasFailed = true;
    this.#builder.forget();
    if (this.engine.host === privateEndpoint(this.home).host) await findEngine(this.home, () => undefined);
    for (const deadline = Date.now() + RECOVERY_MS; ; await sleep(500, undefined, { signal: this.signal })) {
      try {
        return void (await connect(this.engine));
      } catch (error) {
        if (Date.now() < deadline) continue;
        const cause = `The engine at ${this.engine.host} stopped answering: ${messageOf(error)}`;
        throw new HaltError(cause, 'Start it again, then repeat the command to go on from here.');
      }
    }
  }

  /** Returns when every container is gone. */
  async close(): Promise<void> {
    this.#closing.abort(new Error('the machine was closed'));
    await this.#builder.settled();
    while (this.#pending.size > 0) await Promise.allSettled(this.#pending);
    Machine.#open.delete(this);
    if (this.#hasFailed && Machine.#open.size === 0) await removeOwnContainers(this.engine.docker);
  }

  async #sandbox(recipe: Recipe, options: SandboxOptions): Promise<Sandbox> {
    const { id } = await this.image(recipe);
    this.signal.throwIfAborted();
    return this.#track(this.#start(id, options).catch(haltIfDiskFull));
  }

  async #start(image: string, options: SandboxOptions): Promise<Sandbox> {
    const close = (): void => sandbox.close(this.signal.reason as Error);
    const sandbox = await ContainerSandbox.start(this.engine, image, options, (removal) => {
      this.signal.removeEventListener('abort', close);
      void this.#track(removal);
    });
    if (this.signal.aborted) close();
    else this.signal.addEventListener('abort', close);
    return sandbox;
  }

  #track<T>(work: Promise<T>): Promise<T> {
    const forget = (): boolean => this.#pending.delete(work);
    this.#pending.add(work);
    work.then(forget, forget);
    return work;
  }
}
