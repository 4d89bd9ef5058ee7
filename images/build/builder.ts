import { join } from 'node:path';
import pLimit from 'p-limit';
import { digestOf } from '../../specs/digest.ts';
import { HaltError, LastingError, messageOf } from '../../specs/errors.ts';
import type { Engine } from '../engine/connect.ts';
import type { Cache } from '../host/cache.ts';
import { withLock } from '../host/lock.ts';
import type { Recipe, Root } from '../recipes/recipe.ts';
import { imageId, pullImage } from './registry.ts';
import { baseChoice, bootstrappedDebian, borrowedNode, emptyRoot, type LocalRoot, officialImage } from './roots.ts';
import { buildStep } from './step.ts';

const PARALLEL_BUILDS = 3;

export interface Image {
  id: string;
  tag: string;
}

export type ImageEvent =
  | { type: 'image-started'; name: string }
  | { type: 'image-log'; name: string; line: string }
  | { type: 'image-ended'; name: string; isBuilt: boolean; seconds: number }
  | { type: 'notice'; message: string };

export interface BuilderContext {
  engine: Engine;
  home: string;
  cache: Cache;
  signal: AbortSignal;
  onEvent: (event: ImageEvent) => void;
}

type Make = (tag: string, onLog: (line: string) => void) => Promise<void>;

function tagOf(name: string, identity: unknown): string {
  return `portjudge/${name}:${digestOf(identity).slice(0, 16)}`;
}

/** Builds images on first use. */
export class ImageBuilder {
  readonly #context: BuilderContext;
  readonly #images = new Map<string, Promise<Image>>();
  /** Spares each attempt the hashing of the recipes that all share. */
  #known = new WeakMap<Recipe | Root, Image>();
  readonly #slots = pLimit(PARALLEL_BUILDS);

  constructor(context: BuilderContext) {
    this.#context = context;
  }

  async obtain(recipe: Recipe | Root): Promise<Image> {
    const image = this.#known.get(recipe) ?? (await this.#resolve(recipe));
    this.#known.set(recipe, image);
    return image;
  }

  async #resolve(recipe: Recipe | Root): Promise<Image> {
    if ('root' in recipe) return this.#once(JSON.stringify(recipe), () => this.#root(recipe));
    const { name, from, copy = [], files, script } = recipe;
    if (copy.length === 0 && script === undefined) return this.obtain(from);
    const [parent, sources] = await Promise.all([
      this.obtain(from),
      Promise.all(copy.map(async (entry) => (await this.obtain(entry.from)).id)),
    ]);
    const places = copy.map(({ path, into }) => [path, into]);
    const { engine, signal } = this.#context;
    const make: Make = (tag, onLog) =>
      buildStep(engine.docker, { recipe, parent: parent.id, sources, tag, signal, onLog });
    // Copying takes a moment, so it is not worth a line of progress.
    return this.#tagged(name, [parent.id, sources, places, files, script], script ? this.#announced(name, make) : make);
  }

  /** Resolves when no build is under way. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#images.values());
  }

  /** Forgets what was found, for when the engine may have lost it. */
  forget(): void {
    this.#known = new WeakMap();
    for (const [key, image] of this.#images) {
      image.then(
        () => this.#images.delete(key),
        () => undefined,
      );
    }
  }

  #once(key: string, find: () => Promise<Image>): Promise<Image> {
    const image =
      this.#images.get(key) ??
      find().catch((error: unknown) => {
        if (!(error instanceof LastingError || error instanceof HaltError)) this.#images.delete(key);
        throw error;
      });
    this.#images.set(key, image);
    return image;
  }

  #tagged(name: string, identity: unknown, make: Make): Promise<Image> {
    const tag = tagOf(name, identity);
    return this.#once(tag, () => this.#findOrMake(tag, make));
  }

  async #find(tag: string): Promise<Image | undefined> {
    const id = await imageId(this.#context.engine.docker, tag);
    return id === undefined ? undefined : { id, tag };
  }

  async #findOrMake(tag: string, make: Make): Promise<Image> {
    const { home, signal } = this.#context;
    const makeUnlessMade = async (): Promise<Image> => {
      signal.throwIfAborted();
      if ((await this.#find(tag)) === undefined) await make(tag, () => undefined);
      const image = await this.#find(tag);
      if (image === undefined) throw new Error(`the engine has no image ${tag} after making it`);
      return image;
    };
    const lock = join(home, 'locks', tag.replace(/\W/g, '-'));
    return (await this.#find(tag)) ?? this.#slots(() => withLock(lock, signal, makeUnlessMade));
  }

  #announced(name: string, make: Make): Make {
    const { onEvent } = this.#context;
    return async (tag) => {
      const started = performance.now();
      onEvent({ type: 'image-started', name });
      const [made] = await Promise.allSettled([make(tag, (line) => onEvent({ type: 'image-log', name, line }))]);
      const seconds = (performance.now() - started) / 1000;
      onEvent({ type: 'image-ended', name, isBuilt: made.status === 'fulfilled', seconds });
      if (made.status === 'rejected') throw made.reason;
    };
  }

  #pull(name: string, reference: string): Promise<Image> {
    const { engine, signal } = this.#context;
    const pull: Make = (_tag, onLog) => pullImage(engine.docker, reference, signal, onLog);
    return this.#findOrMake(reference, this.#announced(name, pull));
  }

  #local(name: string, root: LocalRoot): Promise<Image> {
    const make: Make = (tag, onLog) => root.make(tag, this.#context.signal, onLog);
    return this.#tagged(name, root.identity, this.#announced(name, make));
  }

  async #root(root: Root): Promise<Image> {
    const { engine, cache, signal, onEvent } = this.#context;
    const cannotPull = (reference: string, error: unknown): string => `Cannot pull ${reference}: ${messageOf(error)}`;
    const pullOrHalt = (name: string, reference: string): Promise<Image> =>
      this.#pull(name, reference).catch((error: unknown) => {
        signal.throwIfAborted();
        throw new HaltError(
          cannotPull(reference, error),
          'Check its name, or bring it in with `docker pull` or `docker load`.',
        );
      });
    if (root.root === 'pulled') return pullOrHalt(root.reference, root.reference);
    if (root.root === 'empty') return this.#local('empty', emptyRoot(engine));

    const [name, reference, choice] = [root.root, officialImage(root.root), baseChoice()];
    if (choice === 'pull') return pullOrHalt(name, reference);
    const local = name === 'debian' ? bootstrappedDebian(engine) : await borrowedNode(engine, cache);
    if (choice === 'bootstrap') return this.#local(name, local);
    // Whichever is already here stays in use, so that a registry's coming and going changes no image.
    const present = (await this.#find(reference)) ?? (await this.#find(tagOf(name, local.identity)));
    return (
      present ??
      this.#pull(name, reference).catch((error: unknown) => {
        signal.throwIfAborted();
        onEvent({ type: 'notice', message: `${cannotPull(reference, error).trim()}\nMaking ${name} locally instead.` });
        return this.#local(name, local);
      })
    );
  }
}
