import { HaltError } from '../../specs/errors.ts';
import type { Engine } from '../engine/connect.ts';
import type { Cache } from '../host/cache.ts';
import type { Recipe } from '../recipes/recipe.ts';
import { supervised } from '../recipes/supervisor.ts';
import { containerOptions, type SandboxOptions } from '../sandbox/container.ts';
import type { Sandbox } from '../sandboxes.ts';
import { type Findings, type LimitCheck, PROBE_SANDBOX, probeLimits, PROBES } from './limits.ts';
import { probeRecipe } from './recipe.ts';

type Start = (recipe: Recipe, options: SandboxOptions) => Promise<Sandbox>;

const KIND = 'proofs';
const DEADLINE_SECONDS = 180;

function refusal({ host }: Engine, failed: LimitCheck[]): HaltError {
  const lines = failed.map(({ name, expected, found }) => `  ${name}: expected ${expected}, found ${found}`);
  const cause = [`Limits do not hold on the engine at ${host}, so nothing is judged there.`, ...lines];
  const fixes = [...new Set(failed.map(({ fix }) => fix)), 'Then check with `portjudge doctor`.'];
  return new HaltError(cause.join('\n'), fixes.join('\n'));
}

/** The proof that one engine enforces the limits. Only a success is remembered. */
export class Proof {
  readonly #engine: Engine;
  readonly #cache: Cache;
  readonly #start: Start;
  #given?: Promise<Buffer>;

  constructor(engine: Engine, cache: Cache, start: Start) {
    this.#engine = engine;
    this.#cache = cache;
    this.#start = start;
  }

  /** Gives the warnings, or throws a `HaltError` unless every limit holds or has held with this engine and image. */
  async require(): Promise<string[]> {
    this.#given ??= this.#cache.obtain(KIND, this.#basis(), async () => {
      const { checks, warnings } = await this.#probe();
      const failed = checks.filter(({ holds }) => !holds);
      if (failed.length > 0) throw refusal(this.#engine, failed);
      return Buffer.from(JSON.stringify(warnings));
    });
    const given = await this.#given.catch((error: unknown) => {
      if (!(error instanceof HaltError)) this.#given = undefined;
      throw error;
    });
    return JSON.parse(given.toString()) as string[];
  }

  /** Probes afresh, and replaces what is remembered. */
  async renew(): Promise<Findings> {
    this.#given = undefined;
    await this.#cache.forget(KIND, this.#basis());
    const findings = await this.#probe();
    const warnings = Buffer.from(JSON.stringify(findings.warnings));
    if (findings.checks.every(({ holds }) => holds))
      await this.#cache.obtain(KIND, this.#basis(), () => Promise.resolve(warnings));
    return findings;
  }

  /** The key holds the image's recipe and not its id, so that a remembered proof costs no call to the engine. */
  #basis(): unknown {
    const { host, version, kernel, architecture } = this.#engine;
    return [
      host,
      version,
      kernel,
      architecture,
      supervised(probeRecipe()),
      containerOptions(this.#engine, '', PROBE_SANDBOX),
      PROBES,
    ];
  }

  async #probe(): Promise<Findings> {
    const sandbox = await this.#start(probeRecipe(), PROBE_SANDBOX);
    const cause = `The probe of the limits did not end within ${DEADLINE_SECONDS} s on the engine at ${this.#engine.host}.`;
    const fix = 'Look for denials by AppArmor or SELinux in the kernel log, then check with `portjudge doctor`.';
    const deadline = setTimeout(() => sandbox.close(new HaltError(cause, fix)), DEADLINE_SECONDS * 1000);
    try {
      return await probeLimits(sandbox);
    } finally {
      clearTimeout(deadline);
      sandbox.close();
    }
  }
}
