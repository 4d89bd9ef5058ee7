import type { Files } from '../files/folder.ts';
import type { Definition } from '../../runner/targets/python/definitions.ts';
import type { FunctionFile } from '../formats/function.ts';
import type { ContextLevel } from './names.ts';

export type { FunctionFile, RepoExecRow } from '../formats/function.ts';
export { CONTEXT_LEVELS, type ContextLevel } from './names.ts';

/** The one file of a port that counts. */
export const CANDIDATE_FILE = 'function.py';

/** The target's module: whole in a task's folder, and without the target's body anywhere else. */
export const MODULE_FILE = 'module.py';

/** Where containers hold the repository. */
export const REPOSITORY_FOLDER = '/repo';

/** A text, and the target's place in it. */
export interface Site {
  text: string;
  definition: Definition;
}

/** A script that holds the module and then tests it. The tests are the task's cases. */
export interface CheckScript {
  /** All before the first test. */
  opening: Site;
  /** Pickles, by their paths below `/output`. They are never opened on the host. */
  outputs: Files;
}

/** What a task of kind `function` has beside the rest. */
export interface TargetFunction extends FunctionFile {
  site: Site;
  /** The imports and dependencies that the brief shows, at each level. */
  contexts: Record<ContextLevel, string>;
  level: ContextLevel;
  /** Present if the task is judged by a script, and not by a driver. */
  check?: CheckScript;
}
