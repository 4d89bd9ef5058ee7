import type { Count, FirstFailure, Verdict } from '../../../specs/results/attempt.ts';
import type { Changes } from './changes.ts';

/** A task whose all-pass rate changed. The verdict and the case are from the side where it did worse. */
export interface MovedTask {
  task: string;
  base: Count;
  new: Count;
  verdict?: Verdict;
  firstFailure?: FirstFailure;
  evidence: string[];
}

export interface Comparison {
  isRegression: boolean;
  /** Tasks whose all-pass rate fell, the furthest first, and those whose rate rose. */
  regressed: string[];
  fixed: string[];
  /** Of the regressed, those that passed most of their attempts in the baseline. */
  broken: string[];
  /** The mean change of the paired tasks' all-pass rates. A drop is negative. */
  delta: number;
  /** The one-sided p-value of a drop. */
  pValue: number;
  alpha: number;
  isSignificant: boolean;
  /** The all-pass rate fell by half or more. In a small run, even that may not be significant. */
  hasCollapsed: boolean;
  detectableDrop: number | null;
  paired: number;
  lostToErrors: string[];
  suites: string[];
  base: { runs: string[]; allPassRate: number };
  new: { run: string; allPassRate: number; reused: number };
  changes: Changes;
  moved: MovedTask[];
  /** Only if NEW is a sweep: each cell against the cells of its name. The fields above then sum up all cells. */
  cells?: (Comparison & { name: string })[];
  /** Only if NEW is a sweep: the cells that only NEW has, and those that only the baseline has. */
  unpairedCells?: { added: string[]; removed: string[] };
}
