import type { TargetFunction } from './function.ts';
import type { Lock } from './lock.ts';

export type SourceName = 'python' | 'c' | 'cpp';
export type TargetName = 'javascript' | 'rust' | 'python';

export const TIERS = ['easy', 'medium', 'hard'] as const;
export type Tier = (typeof TIERS)[number];

/** What one case may use, on either side. */
export interface Limits {
  cpuSeconds: number;
  memoryMb: number;
  outputMb: number;
}

export const DEFAULT_LIMITS: Limits = { cpuSeconds: 5, memoryMb: 512, outputMb: 8 };

/** `suite.json` */
export interface SuiteFile {
  format: 1;
  name: string;
  kind?: 'port' | 'function';
  source: SourceName;
  target: TargetName;
  /** For check scripts: a version of Python from conda-forge, such as `3.10`, in place of Debian's. */
  python?: string;
  origin?: string;
  description?: string;
}

/** `library.json` */
export interface LibraryFile {
  category?: string;
  license?: string;
  pip?: string[];
  apt?: string[];
  link?: string[];
  /** More arguments for the C or C++ compiler. */
  flags?: string[];
  /** Where to find the lines that count as the library's. */
  coverage?: {
    modules?: string[];
    headers?: string[];
    aptSource?: string;
    prepare?: string;
    files?: string[];
    flags?: string[];
  };
}

/** A ready-built original in the task's folder, which is run in place of the driver. */
export interface Executable {
  file: string;
  sha256: string;
}

/** `task.json` */
export interface TaskFile {
  tier?: Tier;
  limits?: Partial<Limits>;
  forbid?: string[];
  executable?: Executable;
}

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
