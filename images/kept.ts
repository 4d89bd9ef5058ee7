import type { Recipe } from './recipes/recipe.ts';
import type { SandboxOptions } from './sandbox/container.ts';
import type { Sandbox, Sandboxes } from './sandboxes.ts';

/** An idle container holds some of the engine's memory, so one that is not asked for again goes after this long. */
const IDLE_MS = 120_000;

interface Kept {
  /** Resolves when it is empty, or to nothing if it has failed. */
  cleared: Promise<Sandbox | undefined>;
  sandbox: Sandbox;
  idleTimer: NodeJS.Timeout;
}

/** A copy of an object with some members replaced. The others still run on the object, which has private fields. */
function withMembers<T extends object>(original: T, members: Partial<T>): T {
  return new Proxy(original, {
    get(_, name) {
      const member: unknown = Reflect.get(name in members ? members : original, name);
      return typeof member === 'function' ? (member.bind(original) as unknown) : member;
    },
  });
}

/**
 * Keeps one sandbox of each kind when it is closed, empties it, and hands it out again. Starting a container takes longer
 * than most checks of a port. Each attempt needs a keeper of its own, since no container may serve two.
 */
export class SandboxKeeper {
  readonly sandboxes: Sandboxes;
  readonly #source: Sandboxes;
  readonly #kept = new Map<string, Kept>();
  #isClosed = false;

  constructor(source: Sandboxes) {
    this.#source = source;
    this.sandboxes = withMembers(source, {
      open: (recipe, options) => this.#open(recipe, options),
      use: async (recipe, options, work) => {
        const sandbox = await this.#open(recipe, options);
        return work(sandbox).finally(() => sandbox.close());
      },
    });
  }

  close(): void {
    this.#isClosed = true;
    for (const kind of [...this.#kept.keys()]) this.#take(kind)?.sandbox.close();
  }

  #take(kind: string): Kept | undefined {
    const kept = this.#kept.get(kind);
    this.#kept.delete(kind);
    clearTimeout(kept?.idleTimer);
    return kept;
  }

  async #open(recipe: Recipe, options: SandboxOptions): Promise<Sandbox> {
    const kind = JSON.stringify([(await this.#source.image(recipe)).id, options]);
    const cleared = await this.#take(kind)?.cleared;
    const sandbox = cleared && !cleared.failure ? cleared : await this.#source.open(recipe, options);
    let isReturned = false;
    const close = (): void => {
      if (!isReturned) this.#keep(kind, sandbox, Object.keys(options.folders ?? {}));
      isReturned = true;
    };
    return withMembers(sandbox, { close });
  }

  #keep(kind: string, sandbox: Sandbox, folders: string[]): void {
    if (this.#isClosed || this.#kept.has(kind)) return sandbox.close();
    const cleared = sandbox.clear(folders).then(
      () => sandbox,
      () => void sandbox.close(),
    );
    const idleTimer = setTimeout(() => this.#take(kind)?.sandbox.close(), IDLE_MS).unref();
    this.#kept.set(kind, { sandbox, cleared, idleTimer });
  }
}
