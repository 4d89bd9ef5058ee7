import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { LABEL, reapContainers } from '../../images/engine/containers.ts';
import { findEngine, findRunningEngine } from '../../images/engine/find.ts';
import { engineFolder, stopPrivateEngine } from '../../images/engine/private.ts';
import { cacheFolder } from '../../images/host/cache.ts';
import { defaultHome } from '../../images/host/home.ts';
import { Machine } from '../../images/machine.ts';
import type { Recipe } from '../../images/recipes/recipe.ts';
import { listImages, loadImages, removeImages, saveImages, type StoredImage } from '../../images/store/store.ts';
import { docsRecipe } from '../../oracle/docs/recipe.ts';
import { SOURCES } from '../../oracle/sources/registry.ts';
import { HaltError, InputError } from '../../specs/errors.ts';
import { isFile, isFolder } from '../../specs/files/folder.ts';
import { requireOutFile } from '../../specs/files/output.ts';
import type { ImageRecord } from '../../specs/results/run.ts';
import type { Selection } from '../../specs/suite/select.ts';
import type { Task } from '../../specs/suite/task.ts';
import { createAgent } from '../agents/registry.ts';
import { judgingImages } from '../judge/prepare.ts';
import { toolchainOf } from '../targets/function-registry.ts';
import { TARGETS } from '../targets/registry.ts';
import { loadTasks } from '../targets/tasks.ts';
import type { WorkOptions } from './events.ts';

export interface ImagesOptions extends Selection, WorkOptions {
  /** Also build what these suites' selected tasks need. With `save`, only that is built and saved. */
  suites?: string[];
  /** Also build these agents, for the selected tasks' workspaces. */
  agent?: string[];
  /** A tar file to load. Nothing is built then. */
  load?: string;
  /** A tar file to save to. */
  save?: string;
  /** Only list what the engine has. */
  list?: boolean;
}

export interface ImagesResult {
  /** The images that were asked for, by name. */
  images: (ImageRecord & { name: string })[];
  /** All of ours that the engine has. */
  stored: StoredImage[];
}

/** The oracle, workspace, build and judge images of every language. */
export function standardImages(): Recipe[] {
  const targets = Object.values(TARGETS).flatMap(({ images }) => Object.values(images));
  return [...new Set([...Object.values(SOURCES).map(({ base }) => base), ...targets])];
}

/** What the selected tasks need to be written and judged. */
export async function selectedImages(options: ImagesOptions): Promise<Recipe[]> {
  const { suites = [], agent: names = [] } = options;
  const narrowing = (['only', 'tier', 'category', 'tasks', 'sample', 'target', 'runtime', 'agent'] as const).find(
    (key) => [options[key] ?? []].flat().length > 0,
  );
  if (suites.length === 0 && narrowing) throw new InputError(`--${narrowing} needs a suite to select from`);
  if (suites.length === 0) return [];
  // An agent's images do not depend on its model, and the plain agents have none of their own.
  const withImages = names.filter((name) => !['reference', 'nop', 'script', 'command'].includes(name));
  const agents = await Promise.all(withImages.map((agent) => createAgent({ agent, model: 'any' })));
  const tasks = loadTasks(suites, { ...options, mayLackCases: true });
  const libraries = new Map(tasks.map((task) => [task.library, judgingImages(task).original]));
  const ofTask = (task: Task): Recipe[] => {
    const { images: own } = toolchainOf(task);
    const ofAgents = agents.flatMap(({ recipe, workspace }) => [recipe ?? [], workspace?.recipe(own.workspace) ?? []]);
    return [judgingImages(task).base, ...judgingImages(task).port, ...Object.values(own), ...ofAgents.flat()];
  };
  const docs = [...libraries.keys()].filter((library) => library.docs).map(docsRecipe);
  return [...tasks.flatMap(ofTask), ...libraries.values(), ...docs];
}

/** Builds images ahead of their first use, and moves them between machines. */
export async function images(options: ImagesOptions = {}): Promise<ImagesResult> {
  const { suites = [], load, save, list } = options;
  if (load !== undefined && !isFile(load)) {
    throw new InputError([{ file: load, message: 'expected a file of images to load' }]);
  }
  if (save !== undefined && (!isFolder(dirname(save)) || isFolder(save))) {
    throw new InputError([{ file: save, message: 'expected the name of a file, in a folder that exists' }]);
  }
  // The engine writes a tar archive, whose first header holds this word.
  if (save !== undefined) requireOutFile(save, '--save', /^[^]{257}ustar/);
  const selected = await selectedImages(options);
  const savesSelection = save !== undefined && suites.length > 0 && !list && load === undefined;
  const wanted = savesSelection ? selected : [...standardImages(), ...selected];
  const recipes = list || load !== undefined ? [] : [...new Set(wanted)];
  return Machine.use(options, async (machine) => {
    const { docker } = machine.engine;
    if (load !== undefined) await loadImages(docker, load);
    const built = await Promise.all(
      recipes.map(async (recipe) => ({ name: recipe.name, ...(await machine.describe(recipe)) })),
    );
    if (save !== undefined) await saveImages(docker, save, savesSelection ? await machine.tagsOf(recipes) : undefined);
    return {
      images: [...new Map(built.map((image) => [`${image.name} ${image.id}`, image])).values()],
      stored: await listImages(docker),
    };
  });
}

/** With none of these, containers, images and the cache all go. Run folders are never touched. */
export interface CleanOptions extends Pick<WorkOptions, 'home'> {
  containers?: boolean;
  images?: boolean;
  cache?: boolean;
  /** Also stop the private engine and delete its data. */
  all?: boolean;
}

export interface CleanResult {
  containers: number;
  images: number;
  cache: boolean;
  engine: boolean;
}

/** Removes what portjudge made, but nothing that a living command is using. */
export async function clean(options: CleanOptions = {}): Promise<CleanResult> {
  const home = resolve(options.home ?? defaultHome());
  const isEverything = options.all === true || !(options.containers || options.images || options.cache);
  const result: CleanResult = { containers: 0, images: 0, cache: false, engine: false };
  // A private engine that is down still holds its images, so it is started for this unless it is to go as a whole.
  const mayBeDown = options.all || !existsSync(engineFolder(home));
  const engine = await (mayBeDown ? findRunningEngine(home) : findEngine(home, () => undefined));
  if (!Array.isArray(engine)) {
    result.containers = await reapContainers(engine.docker);
    if (isEverything || options.images) {
      const living = await engine.docker.listContainers({ filters: { label: [LABEL] } });
      if (living.length > 0) {
        throw new HaltError(
          'Another portjudge command is using this engine.',
          'Wait until it ends, or use `clean --containers`.',
        );
      }
      result.images = await removeImages(engine.docker);
    }
  }
  if (isEverything || options.cache) {
    result.cache = existsSync(cacheFolder(home));
    for (const folder of [cacheFolder(home), join(home, 'locks')]) await rm(folder, { recursive: true, force: true });
  }
  if (options.all) {
    result.engine = (await stopPrivateEngine(home)) || existsSync(engineFolder(home));
    await rm(engineFolder(home), { recursive: true, force: true });
  }
  return result;
}
