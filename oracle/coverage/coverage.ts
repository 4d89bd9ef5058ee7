import { join } from 'node:path';
import type { Recipe } from '../../images/recipes/recipe.ts';
import type { Sandboxes } from '../../images/sandboxes.ts';
import { LastingError } from '../../specs/errors.ts';
import { readFolder, under } from '../../specs/files/folder.ts';
import type { DriverTask } from '../../specs/suite/task.ts';
import { ORACLE_FOLDER, putLibrary } from '../sources/library.ts';
import { sourceOf } from '../sources/registry.ts';
import { COUNTS_FOLDER, type CoverageProbe, type MeasuredScope, unionOf } from './probe.ts';

export { type Coverage, type CoverageProbe, placeOf, unionOf } from './probe.ts';

const TOOLS_MEMORY_MB = 2048;

const NO_COVERAGE: CoverageProbe = {
  scope: 'none',
  isQuickerTogether: false,
  measure: (inputs) => Promise.resolve(inputs.map(() => unionOf([]))),
  measureTogether: () => Promise.resolve(unionOf([])),
  totals: () => Promise.resolve(new Map()),
  functions: () => Promise.resolve([]),
};

/** The log of a build that failed through no fault of its recipe: apt or pip could not fetch, or it was killed. */
const MAY_PASS = /^(E|ERROR): |\(exit 137\)|Killed|Stopped after|No space left/m;

/** Builds an image, unless the same build has failed before and so would only fail again, perhaps after minutes. */
async function imageUnlessFailed(sandboxes: Sandboxes, recipe: Recipe): Promise<string> {
  const failure = await sandboxes.cache.find('failed-builds', recipe);
  if (failure) {
    const remedy = 'That was an earlier build. To try again, change library.json or run `portjudge clean --cache`.';
    throw new LastingError(`${failure.toString()}\n${remedy}`);
  }
  try {
    return (await sandboxes.image(recipe)).id;
  } catch (error) {
    if (error instanceof LastingError && !MAY_PASS.test(error.message))
      await sandboxes.cache.keep('failed-builds', recipe, Buffer.from(error.message));
    throw error;
  }
}

/**
 * Calls `work` with a probe that tells which of the library's lines and branches an input executes. Where the library's sources
 * are not at hand it measures the driver, and where that cannot be built either, nothing.
 */
export async function withCoverage<T>(
  sandboxes: Sandboxes,
  task: DriverTask,
  work: (probe: CoverageProbe) => Promise<T>,
): Promise<T> {
  const instrument = sourceOf(task).coverage;
  const src = readFolder(join(task.library.folder, 'src'));
  const sources = [...under('src', src).keys()];
  let reason: string | undefined;
  if (task.executable) reason = 'the oracle is a ready-built executable';
  else if (!instrument.hasSources(task, sources)) reason = 'library.json does not say where the sources are';

  const scopes: MeasuredScope[] = reason === undefined ? ['library', 'driver'] : ['driver'];
  for (const scope of scopes) {
    let isAttached = false;
    try {
      const recipe = instrument.recipe(task, scope);
      const imageId = await imageUnlessFailed(sandboxes, recipe);
      const options = {
        role: 'oracle',
        task: task.id,
        memoryMb: Math.max(2 * task.limits.memoryMb, TOOLS_MEMORY_MB),
        folders: {
          '/tmp': { sizeMb: 512, executable: true },
          [ORACLE_FOLDER]: { sizeMb: 1024, executable: true },
          [COUNTS_FOLDER]: { sizeMb: 1024, executable: true, writable: true },
        },
      };
      return await sandboxes.use(recipe, options, async (sandbox) => {
        const probe = await instrument.attach({ ...(await putLibrary(sandboxes, sandbox, task, src)), imageId, scope });
        isAttached = true;
        return work({ ...probe, reason });
      });
    } catch (error) {
      if (isAttached || !(error instanceof LastingError)) throw error;
      reason ??= error.message;
    }
  }
  return work({ ...NO_COVERAGE, reason });
}
