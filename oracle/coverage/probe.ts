import type { Recipe } from '../../images/recipes/recipe.ts';
import type { CoverageScope } from '../../specs/suite/lock.ts';
import type { DriverTask, Input } from '../../specs/suite/task.ts';
import type { LibrarySandbox } from '../sources/library.ts';

/** A line is `file:line`. A branch is `file:line>way`, where the way tells it from the line's other branches. */
export interface Coverage {
  lines: Set<string>;
  branches: Set<string>;
}

/** A function, with the first and the last line that it may execute. */
export interface FunctionSpan {
  name: string;
  file: string;
  first: number;
  last: number;
}

export interface CoverageProbe {
  /** Whose lines are measured. */
  scope: CoverageScope;
  /** Why the scope is not `library`. */
  reason?: string;
  /** What each input executes. One that passes a limit or dies of a signal executes nothing. */
  measure(inputs: readonly Input[]): Promise<Coverage[]>;
  /** What the inputs execute between them. */
  measureTogether(inputs: readonly Input[]): Promise<Coverage>;
  /** Whether `measureTogether` is much quicker than `measure` on the same inputs. */
  isQuickerTogether: boolean;
  /** All that an input could execute, by file. */
  totals(): Promise<Map<string, Coverage>>;
  functions(): Promise<FunctionSpan[]>;
}

/** One language's way of measuring a library, or only the driver. */
export interface Instrument {
  /** Whether `library.json` or `src/` says where the library's sources are. */
  hasSources(task: DriverTask, sources: string[]): boolean;
  recipe(task: DriverTask, scope: MeasuredScope): Recipe;
  /** Throws a `LastingError` if this scope cannot be measured. */
  attach(setup: CoverageSetup): Promise<CoverageProbe>;
}

export type MeasuredScope = Exclude<CoverageScope, 'none'>;

/** A library's sandbox, and what is to be measured in it. */
export interface CoverageSetup extends LibrarySandbox {
  imageId: string;
  scope: MeasuredScope;
}

/** Measured programs write their counts here, since `/tmp` is emptied after each case. */
export const COUNTS_FOLDER = '/counts';

/** Measured code is slower, so it gets this many times a case's time. */
const SLOWDOWN = 4;

export function measuringLimits({ limits }: DriverTask): DriverTask['limits'] {
  return { ...limits, cpuSeconds: SLOWDOWN * limits.cpuSeconds };
}

export function unionOf(parts: Iterable<Coverage>): Coverage {
  const union: Coverage = { lines: new Set(), branches: new Set() };
  for (const { lines, branches } of parts) {
    for (const line of lines) union.lines.add(line);
    for (const branch of branches) union.branches.add(branch);
  }
  return union;
}

/** Where a line or a branch is. */
export function placeOf(point: string): { file: string; line: number } {
  const colon = point.lastIndexOf(':');
  return { file: point.slice(0, colon), line: Number.parseInt(point.slice(colon + 1), 10) };
}
