import { HaltError } from '../../specs/errors.ts';
import type { Engine } from '../engine/connect.ts';
import type { Cache } from '../host/cache.ts';
import type { Recipe } from '../recipes/recipe.ts';
import { supervised } from '../recipes/supervisor.ts';
import { containerOptions, type SandboxOptions } from '../sandbox/container.ts';
import type { Sandbox } from '../sandboxes.ts';
import { type LimitCheck, PROBE_SANDBOX, probeLimits, PROBES } from './limits.ts';
import { probeRecipe } from './recipe.ts';

type Start = (recipe: Recipe, options: SandboxOptions) => Promise<Sandbox>;

const KIND = 'proofs';

function refusal({ host }: Engine, failed: LimitCheck[]): HaltError {
  const lines = failed.map(({ name, expected, found }) => `  ${name}: expected ${expected}, found ${found}`);
  const cause = [`Limits do not hold on the engine at ${host}, so nothing is judged there.`, ...lines];
  const fixes = [...new Set(failed.map(({ fix }) => fix)), 'Then check with `portjudge doctor`.'];
  return new HaltError(cause.join('\n'), fixes.join('\n'));
}

/** The proof that limits bite on one engine. Only a success is remembered. */
export class Proof {
  readonly #engine: Engine;
  readonly #cache: Cache;
  readonly #start: Start;
  #given?: Promise<unknown>;

  constructor(engine: Engine, cache: Cache, start: Start) {
    this.#engine = engine;
    this.#cache = cache;
    this.#start = start;
  }

  /** Throws a `HaltError` unless every limit holds, or has held with this engine, kernel and image. */
  async require(): Promise<void> {
    this.#given ??= this.#cache.obtain(KIND, this.#basis(), async () => {
      const failed = (await this.#probe()).filter(({ holds }) => !holds);
      if (failed.length > 0) throw refusal(this.#engine, failed);
      return Buffer.alloc(0);
    });
    await this.#given.catch((error: unknown) => {
      if (!(error instanceof HaltError)) this.#given = undefined;
      throw error;
    });
  }

  /** Probes afresh, and replaces what is remembered. */
  async renew(): Promise<LimitCheck[]> {
    this.#given = undefined;
    await this.#cache.forget(KIND, this.#basis());
    const checks = await this.#probe();
    if (checks.every(({ holds }) => holds))
      await this.#cache.obtain(KIND, this.#basis(), () => Promise.resolve(Buffer.alloc(0)));
    return checks;
  }

  /** The image stands here by its recipe, so that a remembered proof costs no call to the engine. */
  #basis(): unknown {
    const { host, version, kernel, architecture } = this.#engine;
    return [
      host,
      version,
      kernel,
      architecture,
      supervised(probeRecipe()),
      containerOptions('', PROBE_SANDBOX),
      PROBES,
    ];
  }

  async #probe(): Promise<LimitCheck[]> {
    const sandbox = await this.#start(probeRecipe(), PROBE_SANDBOX);
    return probeLimits(sandbox).finally(() => sandbox.close());
  }
}
