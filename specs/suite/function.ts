import type { Files } from '../files/folder.ts';
import type { FunctionFile } from '../formats/function.ts';
import type { ContextLevel } from './names.ts';

export type { FunctionFile, RepoExecRow } from '../formats/function.ts';
export { CONTEXT_LEVELS, type ContextLevel } from './names.ts';

/** The one file of a port that counts. */
export const CANDIDATE_FILE = 'function.py';

/** The target's module: whole in a task's folder, and without the target's body anywhere else. */
export const MODULE_FILE = 'module.py';

export const CHECK_FILE = 'check.py';

/** Where containers hold the repository. */
export const REPOSITORY_FOLDER = '/repo';

/** A `def`, by offsets into its text. */
export interface Definition {
  /** With the classes and functions around it, as in `Parser.feed`. */
  name: string;
  indent: string;
  /** The start of the outermost statement that holds it, decorators included. */
  outerStart: number;
  /** The start of its decorators, or of itself. */
  decoratedStart: number;
  start: number;
  /** After the colon. */
  signatureEnd: number;
  /** After the docstring, or else after the colon. */
  promptEnd: number;
  end: number;
}

/** A text, and the place in it of the function to write. */
export interface Site {
  text: string;
  definition: Definition;
}

/** A script that holds the module and then tests it. The tests are the task's cases. */
export interface CheckScript {
  /** The part of the script before its first test. */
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
