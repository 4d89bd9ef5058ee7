import type { Files } from '../files/folder.ts';
import type { Definition } from '../../runner/targets/python/definitions.ts';

export const CONTEXT_LEVELS = ['full', 'medium', 'small'] as const;
export type ContextLevel = (typeof CONTEXT_LEVELS)[number];

/** The one file of a port that counts. */
export const CANDIDATE_FILE = 'function.py';

/** The target's module: whole in a task's folder, and without the target's body anywhere else. */
export const MODULE_FILE = 'module.py';

/** Where containers hold the repository. */
export const REPOSITORY_FOLDER = '/repo';

/** The RepoExec row that a task came from. */
export interface RepoExecRow {
  id: number;
  /** Its place in the file, from 0. */
  row: number;
  /** Such as `test-apps/python-string-utils`. */
  project: string;
}

/** `function.json` */
export interface FunctionFile {
  /** Such as `string_utils.manipulation`. */
  module: string;
  /** Such as `reverse`, or `Parser.feed` for a method. */
  name: string;
  /** Its line in the module, where several definitions have the name. */
  line?: number;
  repoexec?: RepoExecRow;
}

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
