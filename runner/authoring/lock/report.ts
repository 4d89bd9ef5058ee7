import { SOURCES } from '../../../oracle/sources/registry.ts';
import type { MutantScore } from '../../../specs/formats/suite.ts';
import type { Baselines, LockedCoverage } from '../../../specs/suite/lock.ts';
import type { SourceName } from '../../../specs/suite/names.ts';
import type { DriverTask, Task, Tier } from '../../../specs/suite/task.ts';
import type { Vetting } from './vetting.ts';

/** What became of one task. Nothing is written for one that is `stale` or `failed`. */
export interface TaskReport {
  id: string;
  /** `stale`: a check found that the lock is missing, or that the cases do not match it. `left out`: `alter` found no change. */
  status: 'written' | 'unchanged' | 'stale' | 'failed' | 'left out';
  /** An earlier command that was cut short had finished the task. */
  reused?: true;
  hidden: number;
  /** By line of `cases.jsonl`. */
  dropped: Vetting['dropped'];
  coverage?: LockedCoverage;
  baselines?: Baselines;
  /** The tier that its coverage gives. */
  tier?: Tier;
  /** Why it is `stale` or `failed`. */
  problems: string[];
  notes: string[];
  /** Of a minted task: how many of its hidden cases the original has too. */
  shared?: number;
  mutants?: MutantScore;
  gaps?: Vetting['gaps'];
  /** How many cases `--harden` added. */
  added?: number;
  /** Of an altered task: how many changes its original has. */
  changes?: number;
}

export function isSound({ status }: TaskReport): boolean {
  return status === 'written' || status === 'unchanged';
}

/** The tier that a task's coverage gives. A measure of the driver alone gives none. */
export function measuredTier(language: SourceName, coverage: LockedCoverage | undefined): Tier | undefined {
  if (coverage?.scope !== 'library') return undefined;
  const { medium, hard } = SOURCES[language].tierLines;
  return coverage.lines.executed >= hard ? 'hard' : coverage.lines.executed >= medium ? 'medium' : 'easy';
}

export function reportOf(task: DriverTask, { lock, hidden, dropped, problem, notes, gaps }: Vetting): TaskReport {
  const { coverage, baselines, mutants } = lock;
  const tier = measuredTier(task.driver.language, coverage);
  const [status, problems] = problem === undefined ? ['written' as const, []] : ['failed' as const, [problem]];
  return { id: task.id, status, hidden, dropped, coverage, baselines, mutants, gaps, tier, problems, notes };
}

export function failureOf({ id }: Task, problem: string): TaskReport {
  return { id, status: 'failed', hidden: 0, dropped: [], problems: [problem], notes: [] };
}
