import type { LockedCoverage } from '../../../specs/suite/lock.ts';
import type { SourceName, Tier } from '../../../specs/suite/task.ts';

const C_LINES = { medium: 200, hard: 650 };

/** The fewest library lines that the cases of a task of each tier execute. They cut each bundled suite in thirds. */
export const TIER_LINES: Record<SourceName, { medium: number; hard: number }> = {
  python: { medium: 70, hard: 200 },
  c: C_LINES,
  cpp: C_LINES,
};

/** Only a measure of the library gives a tier. */
export function measuredTier(language: SourceName, coverage: LockedCoverage | undefined): Tier | undefined {
  if (coverage?.scope !== 'library') return undefined;
  const { medium, hard } = TIER_LINES[language];
  return coverage.lines.executed >= hard ? 'hard' : coverage.lines.executed >= medium ? 'medium' : 'easy';
}
