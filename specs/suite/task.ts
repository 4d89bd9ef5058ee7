import type { TargetFunction } from './function.ts';
import type { Executable, LibraryFile, Limits, Lock, SuiteFile } from '../formats/suite.ts';
import type { SourceName, Tier } from './names.ts';

export type { Executable, LibraryFile, Limits, SuiteFile, TaskFile } from '../formats/suite.ts';
export { type SourceName, type TargetName, type Tier, TIERS } from './names.ts';

export const DEFAULT_LIMITS: Limits = { cpuSeconds: 5, memoryMb: 512, outputMb: 8 };

export interface Suite extends SuiteFile {
  folder: string;
  origin: string;
}

export interface Library extends LibraryFile {
  name: string;
  folder: string;
  /** Covers `library.json` and `src/`. */
  digest: string;
}

/** What a program is given. */
export interface Input {
  args: string[];
  stdin: Buffer;
}

/** A distinct input of a task. */
export interface Case extends Input {
  /** A hash of the input, so it outlasts a change in the order of lines. */
  id: string;
  /** Its first line in `cases.jsonl`. */
  line: number;
  /** How many lines hold it. */
  count: number;
  markedVisible: boolean;
}

export interface Task {
  /** `<suite>/<library>/<task>` */
  id: string;
  name: string;
  folder: string;
  suite: Suite;
  library: Library;
  tier?: Tier;
  limits: Limits;
  /** Built-in modules that a port may not use. */
  forbid: string[];
  driver: { name: string; language: SourceName; code: Buffer };
  executable?: Executable;
  spec?: string;
  cases: Case[];
  lock?: Lock;
  /** In a suite of kind `function`: the function to write. */
  function?: TargetFunction;
  hasSolution: boolean;
  /** Covers all that can change the brief or a verdict. */
  digest: string;
}
