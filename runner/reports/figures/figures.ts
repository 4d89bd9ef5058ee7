import type { Results } from '../../../specs/results/run.ts';
import { counted } from '../../../specs/visible.ts';
import { isOnlyReused, type StoredRun } from '../stored/load.ts';
import { type Analyses, analysesOf } from './analyses.ts';
import { type Breakdown, breakdownOf, type Scores, scoresOf } from './scores.ts';
import { type Trend, trendsOf } from './trend.ts';

/** More runs than this do not fit side by side. */
const SIDE_BY_SIDE = 6;

/** A run's results, and all that a report works out from them. */
export interface RunReport extends Results {
  name: string;
  createdAt: string;
  redacted: boolean;
  /** What a reader must know before trusting the scores. */
  warnings: string[];
  scores: Scores;
  breakdown: Breakdown;
  analyses: Analyses;
}

export interface Report {
  format: 1;
  /** Of the intervals. */
  seed: string;
  runs: RunReport[];
  trends: Trend[];
}

/** Why a run's scores are no news: it is unfinished, or it did nothing. */
export function shortcomingsOf({ results, planned }: StoredRun, mayReuse = false): string[] {
  return [
    ...(results.complete ? [] : [`is unfinished: it has ${results.attempts.length} of ${counted(planned, 'attempt')}`]),
    ...(isOnlyReused(results) && !mayReuse ? ['only reused old results: its last command judged nothing new'] : []),
  ];
}

function runReport(run: StoredRun, seed: string): RunReport {
  const { attempts, ...head } = run.results;
  const exposed = head.config.isolated === false ? ['is not isolated: its agent could read the hidden cases'] : [];
  return {
    ...head,
    name: run.name,
    createdAt: run.manifest.createdAt,
    redacted: run.manifest.redacted === true,
    warnings: [...shortcomingsOf(run), ...exposed].map((warning) => `${run.name} ${warning}.`),
    scores: scoresOf(attempts, seed),
    breakdown: breakdownOf(run.results, seed),
    analyses: analysesOf(attempts),
    attempts,
  };
}

export function reportOf(runs: StoredRun[], seed: string): Report {
  return { format: 1, seed, runs: runs.map((run) => runReport(run, seed)), trends: trendsOf(runs) };
}

/** The runs to set side by side: all of them, or where they are many, only the latest of each trend. */
export function featuredRuns({ runs, trends }: Report): RunReport[] {
  const earlier = new Set(trends.flatMap((trend) => trend.runs.slice(0, -1)));
  return runs.length > SIDE_BY_SIDE ? runs.filter(({ name }) => !earlier.has(name)) : runs;
}

export function runsOf(trend: Trend, { runs }: Report): RunReport[] {
  return trend.runs.flatMap((name) => runs.filter((run) => run.name === name));
}
