import type { Recipe } from '../../images/recipes/recipe.ts';
import type { DriverTask, Input, Library } from '../../specs/suite/task.ts';
import type { Instrument } from '../coverage/probe.ts';
import type { LoadedProgram, Program } from '../execute.ts';
import type { Mutator } from '../mutants/mutator.ts';
import type { Forger } from '../survey/forger.ts';
import type { LibrarySandbox } from './library.ts';

/** Gives the SHA-256 of each input's stdout, or `null` where the driver failed. `expected` is the recorded one. */
export type ForkedRun = (
  loaded: LoadedProgram,
  task: DriverTask,
  inputs: readonly (Input & { expected: string })[],
) => Promise<(string | null)[]>;

/** A language that originals are written in. No member is optional, so a new source has to decide on each. */
export interface Source {
  /** The image that a library is installed into. */
  base: Recipe;
  /** The Debian packages of that image whose versions can change an output. */
  toolchainPackages: string[];
  /** Makes the driver ready to run. */
  build(place: LibrarySandbox): Promise<Program>;
  /** A quick way to repeat runs, for a language whose programs are slow to start. */
  runInForks: ForkedRun | undefined;
  coverage: Instrument;
  /** Makes the small changes behind `lock --mutants` and `alter`. */
  mutator: Mutator;
  /** The fewest library lines that the cases of a task of each tier execute. */
  tierLines: { medium: number; hard: number };
  /** The image in which a task's `generate.py` runs. */
  generatorImage(library: Library): Recipe;
  /** How `forge` drafts tasks from a library in this language, if it can. */
  forge: Forger | undefined;
}
