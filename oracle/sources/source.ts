import type { Recipe } from '../../images/recipes/recipe.ts';
import type { Sandbox, Sandboxes } from '../../images/sandboxes.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { Program } from '../execute.ts';

/** Holds the driver, and the library's `src/` below it. Read-only to the driver. */
export const ORACLE_FOLDER = '/task';

/** A language that originals are written in. */
export interface Source {
  /** The image that a library is installed into. */
  base: Recipe;
  /** The Debian packages of that image whose versions can change an output. */
  toolchainPackages: string[];
  /** Makes the driver, which is in `ORACLE_FOLDER` already, ready to run. */
  build(sandbox: Sandbox, task: Task, sources: string[], sandboxes: Sandboxes): Promise<Program>;
}
