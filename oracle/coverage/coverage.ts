import { join } from 'node:path';
import type { Sandboxes } from '../../images/sandboxes.ts';
import { LastingError } from '../../specs/errors.ts';
import { readFolder, under } from '../../specs/files/folder.ts';
import type { DriverTask } from '../../specs/suite/task.ts';
import { sourceOf } from '../sources/registry.ts';
import { ORACLE_FOLDER } from '../sources/source.ts';
import { COUNTS_FOLDER, type CoverageProbe, type MeasuredScope, unionOf } from './probe.ts';

export { type Coverage, type CoverageProbe, placeOf, unionOf } from './probe.ts';

const TOOLS_MEMORY_MB = 2048;

const NO_COVERAGE: CoverageProbe = {
  scope: 'none',
  isQuickerTogether: false,
  measure: (inputs) => Promise.resolve(inputs.map(() => unionOf([]))),
  measureTogether: () => Promise.resolve(unionOf([])),
  totals: () => Promise.resolve(new Map()),
};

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
  const src = under('src', readFolder(join(task.library.folder, 'src')));
  const sources = [...src.keys()];
  let reason: string | undefined;
  if (task.executable) reason = 'the oracle is a ready-built executable';
  else if (!instrument.hasSources(task, sources)) reason = 'library.json does not say where the sources are';

  const scopes: MeasuredScope[] = reason === undefined ? ['library', 'driver'] : ['driver'];
  for (const scope of scopes) {
    let isAttached = false;
    try {
      const recipe = instrument.recipe(task, scope);
      const imageId = (await sandboxes.image(recipe)).id;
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
        await sandbox.put(ORACLE_FOLDER, new Map([...src, [task.driver.name, task.driver.code]]), { asRoot: true });
        const probe = await instrument.attach({ sandboxes, task, sandbox, imageId, scope, sources });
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
