import type { Sandboxes } from '../../images/sandboxes.ts';
import type { Recipe } from '../../images/recipes/recipe.ts';
import type { Program } from '../../oracle/execute.ts';
import type { TargetGuide } from '../../specs/brief.ts';
import type { Port } from '../../specs/port.ts';
import type { Limits } from '../../specs/suite/task.ts';

/** Where the judge's container holds the port. Read-only to it. */
export const JUDGE_FOLDER = '/port';

export interface Build {
  /** What goes into `JUDGE_FOLDER`. Absent if the port does not build. */
  product?: Port;
  /** The compiler's messages for a person, and as it gave them. */
  log: string;
  diagnostics: string;
}

/** A language that ports are written in. */
export interface Target {
  guide: TargetGuide;
  images: { workspace: Recipe; judge: Recipe; build?: Recipe };
  /** Whether the judge's folder holds a program that the kernel must execute. */
  isCompiled: boolean;
  /** The entry file's usual names, for messages. */
  entryNames: string;
  hasEntry(port: Port): boolean;
  build(port: Port, sandboxes: Sandboxes): Promise<Build>;
  program(port: Port, limits: Limits): Program;
  /** What the runtime prints when it gives up for want of memory before the limit stops it. */
  outOfMemory: RegExp;
}
