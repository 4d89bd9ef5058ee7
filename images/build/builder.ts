import { join } from 'node:path';
import pLimit from 'p-limit';
import { digestOf } from '../../specs/digest.ts';
import { HaltError, LastingError, messageOf } from '../../specs/errors.ts';
import type { Engine } from '../engine/connect.ts';
import type { Cache } from '../host/cache.ts';
import { withLock } from '../host/lock.ts';
import { condaNode, condaWarning } from '../recipes/node.ts';
import type { Recipe, Root } from '../recipes/recipe.ts';
import { hostNode } from './host-node.ts';
import { inspectImage, startPull, tagImage } from './registry.ts';
import { baseChoice, bootstrappedDebian, emptyRoot, type LocalRoot, officialImage } from './roots.ts';
import { BuildError, buildStep } from './step.ts';

const PARALLEL_BUILDS = 3;
const NO_REGISTRY = 'No registry gave the base images, so their stand-ins are made on this machine.';

export interface Image {
  id: string;
  tag: string;
  /** A digest of its layers and environment. Unlike the id, it is the same in every kind of image store. */
  content: string;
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

type Make = (tag: string) => Promise<void>;
type Work = (onLog: (line: string) => void) => Promise<void>;

function tagOf(name: string, identity: unknown): string {
  return `portjudge/${name}:${digestOf(identity).slice(0, 16)}`;
}

/** Builds images on first use. */
export class ImageBuilder {
  readonly #context: BuilderContext;
  readonly #images = new Map<string, Promise<Image>>();
  /** Images by recipe object, so that each attempt need not hash the shared recipes again. */
  #known = new WeakMap<Recipe | Root, Image>();
  readonly #slots = pLimit(PARALLEL_BUILDS);
  readonly #warnings = new Set<string>();
  #hasFallenBack = false;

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
      Promise.all(copy.map((entry) => this.obtain(entry.from))),
    ]);
    const places = copy.map(({ path, into }) => [path, into]);
    const identityBy = (key: 'id' | 'content'): unknown => [
      parent[key],
      sources.map((source) => source[key]),
      places,
      files,
      script,
    ];
    const { engine, signal } = this.#context;
    return this.#tagged(name, identityBy('content'), async (tag) => {
      // Version 0.1.0 made tags from ids. Its images are taken over, so that an upgrade does not build them again.
      const released = await this.#find(tagOf(name, identityBy('id')));
      if (released) return tagImage(engine.docker, released.id, tag);
      const build: Work = (onLog) =>
        buildStep(engine.docker, {
          recipe,
          parent: parent.id,
          sources: sources.map(({ id }) => id),
          tag,
          signal,
          onLog,
        });
      // Copying takes a moment, so it is not worth a line of progress.
      return script ? this.#announce(name, build) : build(() => undefined);
    });
  }

  /** The tags of a recipe's image and of all that it is made from, since its own tag is worked out from theirs. */
  async tagsOf(recipe: Recipe | Root): Promise<string[]> {
    const parts = 'root' in recipe ? [] : [recipe.from, ...(recipe.copy ?? []).map(({ from }) => from)];
    const [own, ...others] = await Promise.all([this.obtain(recipe), ...parts.map((part) => this.tagsOf(part))]);
    return [...new Set([own.tag, ...others.flat()])];
  }

  /** What was wrong with the roots of the images obtained so far. */
  get warnings(): string[] {
    return [...this.#warnings];
  }

  /** Resolves when no build is under way. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#images.values());
  }

  /** Forgets which images exist, because an engine that failed may have lost some. */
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
    const found = await inspectImage(this.#context.engine.docker, tag);
    return found && { id: found.Id, tag, content: digestOf([found.RootFS.Layers, found.Config?.Env ?? []]) };
  }

  async #findOrMake(tag: string, make: Make): Promise<Image> {
    const { home, signal } = this.#context;
    const makeUnlessMade = async (): Promise<Image> => {
      signal.throwIfAborted();
      if ((await this.#find(tag)) === undefined) await make(tag);
      const image = await this.#find(tag);
      if (image === undefined) throw new Error(`the engine has no image ${tag} after making it`);
      return image;
    };
    const lock = join(home, 'locks', tag.replace(/\W/g, '-'));
    return (await this.#find(tag)) ?? this.#slots(() => withLock(lock, signal, makeUnlessMade));
  }

  async #announce(name: string, work: Work): Promise<void> {
    const { onEvent } = this.#context;
    const started = performance.now();
    onEvent({ type: 'image-started', name });
    const [made] = await Promise.allSettled([work((line) => onEvent({ type: 'image-log', name, line }))]);
    const seconds = (performance.now() - started) / 1000;
    onEvent({ type: 'image-ended', name, isBuilt: made.status === 'fulfilled', seconds });
    if (made.status === 'rejected') throw made.reason;
  }

  /** A pull is announced only once a registry has answered, because the lack of one is often no fault. */
  #pull(name: string, reference: string): Promise<Image> {
    const { engine, signal } = this.#context;
    return this.#findOrMake(reference, async () =>
      this.#announce(name, await startPull(engine.docker, reference, signal)),
    );
  }

  #warn(message: string): void {
    if (!this.#warnings.has(message)) this.#context.onEvent({ type: 'notice', message });
    this.#warnings.add(message);
  }

  #local(name: string, root: LocalRoot): Promise<Image> {
    if (root.warning !== undefined) this.#warn(root.warning);
    return this.#tagged(name, root.identity, (tag) =>
      this.#announce(name, (onLog) => root.make(tag, this.#context.signal, onLog)),
    );
  }

  async #root(root: Root): Promise<Image> {
    const { engine, signal, onEvent } = this.#context;
    const pullOrHalt = (name: string, reference: string): Promise<Image> =>
      this.#pull(name, reference).catch((error: unknown) => {
        signal.throwIfAborted();
        throw new HaltError(
          `Cannot pull ${reference}: ${messageOf(error)}`,
          'Check its name, log in with `docker login`, or bring it in with `docker pull` or `docker load`.',
        );
      });
    if (root.root === 'pulled') return pullOrHalt(root.reference, root.reference);
    if (root.root === 'empty') return this.#local('empty', emptyRoot(engine));

    const [name, reference, choice] = [root.root, officialImage(root), baseChoice()];
    if (choice === 'pull') return pullOrHalt(name, reference);
    const debian = bootstrappedDebian(engine);
    const local = (): Promise<Image> =>
      root.root === 'node' ? this.#localNode(root.version) : this.#local(name, debian);
    if (choice === 'bootstrap') return local();
    // A root that the engine already has stays in use, so that images do not change with a registry's availability.
    const pulled = await this.#find(reference);
    if (pulled) return pulled;
    if (await (root.root === 'node' ? this.#pinnedNode(root.version) : this.#find(tagOf(name, debian.identity))))
      return local();
    return this.#pull(name, reference).catch(() => {
      signal.throwIfAborted();
      if (!this.#hasFallenBack) onEvent({ type: 'notice', message: NO_REGISTRY });
      this.#hasFallenBack = true;
      return local();
    });
  }

  /** Its tag names the release and nothing of this host, so that a saved image serves on a host with any Node. */
  async #pinnedNode(version: string): Promise<Image | undefined> {
    const official = await this.#find(tagOf('node', version));
    const ofConda = official ? undefined : await this.#find(tagOf('node-conda', version));
    if (ofConda) this.#warn(condaWarning(version));
    return official ?? ofConda;
  }

  async #localNode(version: string): Promise<Image> {
    const { engine, cache, onEvent } = this.#context;
    const host = await hostNode(version, engine, cache);
    const pin = ({ id }: Image, name: string): Promise<Image> =>
      this.#tagged(name, version, (tag) => tagImage(engine.docker, id, tag));
    if (process.env.PORTJUDGE_NODE) {
      if (host && host.version !== version) return this.#local('node', host);
      const message = `PORTJUDGE_NODE is no self-contained Node ${parseInt(version)}, so it is not used. See --runtime.`;
      if (!host) onEvent({ type: 'notice', message });
    }
    const known = await this.#pinnedNode(version);
    if (known) return known;
    if (host?.version === version) return pin(await this.#local('node', host), 'node');
    try {
      const image = await pin(await this.obtain(condaNode(version)), 'node-conda');
      this.#warn(condaWarning(version));
      return image;
    } catch (error) {
      if (!(error instanceof BuildError)) throw error;
      if (host) return this.#local('node', host);
      throw new HaltError(
        `Node ${version} cannot be had, and no other major release may stand in for it: ${error.message}`,
        'Let the engine reach a registry or conda-forge, use `portjudge images --load FILE`, ' +
          `or set PORTJUDGE_NODE to an official build of Node ${parseInt(version)}.`,
      );
    }
  }
}
