import { join } from 'node:path';
import type { Files } from '../files/folder.ts';
import type { CheckScript, TargetFunction } from './function.ts';
import type { Alterations, Executable, LibraryFile, Limits, Lock, SuiteFile } from '../formats/suite.ts';
import type { SourceName, Tier } from './names.ts';

export type { Executable, LibraryFile, Limits, SuiteFile, TaskFile } from '../formats/suite.ts';
export { type SourceName, type Tier, TIERS } from './names.ts';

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
  group?: string;
  isHardened?: boolean;
}

interface TaskBase {
  /** `<suite>/<library>/<task>` */
  id: string;
  name: string;
  folder: string;
  suite: Suite;
  library: Library;
  tier?: Tier;
  limits: Limits;
  spec?: string;
  /** The reference pages in `spec/`, if there are any. */
  pages?: Files;
  cases: Case[];
  lock?: Lock;
  /** The name of the language to write in: the suite's own, unless `--target` chose another. */
  target: string;
  /** `--runtime`, where it is not the target's default. It is no part of the brief or of `digest`. */
  runtime?: string;
  hasSolution: boolean;
  /** Covers all that can change the brief or a verdict. */
  digest: string;
}

export interface Driver {
  name: string;
  language: SourceName;
  code: Buffer;
}

/** A task whose expected outputs come from a driver. This is all that the oracle needs. */
export interface DriverTask extends TaskBase {
  driver: Driver;
  executable?: Executable;
  /** Present if `alter` made the task. */
  alterations?: Alterations;
}

/** The agent writes the driver's behaviour again in another language. */
export interface PortTask extends DriverTask {
  kind: 'port';
  /** The built-ins of the task's target that a port may not use. */
  forbid: string[];
}

/** The agent writes one function of a library, and a driver calls it. */
export interface DrivenFunctionTask extends DriverTask {
  kind: 'function';
  function: TargetFunction;
}

/** The agent writes one function of a library, and a check script tests it. There is no driver. */
export interface ScriptTask extends TaskBase {
  kind: 'function';
  function: TargetFunction & { check: CheckScript };
}

export type FunctionTask = DrivenFunctionTask | ScriptTask;
export type Task = PortTask | FunctionTask;

export function hasDriver(task: Task): task is PortTask | DrivenFunctionTask {
  return 'driver' in task;
}

/** The reference port lies in `solution/` for the suite's own target, and in `solution-<target>/` for another. */
export function solutionFolder({ folder, suite, target }: Pick<Task, 'folder' | 'suite' | 'target'>): string {
  return join(folder, target === suite.target ? 'solution' : `solution-${target}`);
}
