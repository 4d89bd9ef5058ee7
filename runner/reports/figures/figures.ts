import type { Results } from '../../../specs/results/run.ts';
import { counted } from '../../../specs/visible.ts';
import { endingsWarning } from '../../runs/summary.ts';
import { isOnlyReused, type StoredRun } from '../stored/load.ts';
import type { UnfinishedAttempt } from '../stored/unfinished.ts';
import { type Analyses, analysesOf } from './analyses.ts';
import { currencyOf } from '../../runs/currency.ts';
import { type Ranking, rankingsOf } from './ranking.ts';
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
  /** The currency of every cost in the run. */
  currency: string;
  /** The attempts that are in flight or were interrupted. */
  unfinished: UnfinishedAttempt[];
  scores: Scores;
  breakdown: Breakdown;
  analyses: Analyses;
}

export interface Report {
  format: 1;
  /** The seed of the intervals. */
  seed: string;
  runs: RunReport[];
  trends: Trend[];
  rankings: Ranking[];
}

/** Why a run's scores cannot be taken as a new result: it is unfinished, or it judged nothing itself. */
export function shortcomingsOf({ results, planned }: StoredRun, mayReuse = false): string[] {
  return [
    ...(results.complete ? [] : [`is unfinished: it has ${results.attempts.length} of ${counted(planned, 'attempt')}`]),
    ...(isOnlyReused(results) && !mayReuse ? ['only reused old results: its last command judged nothing new'] : []),
  ];
}

/** `view` reports again and again on runs of which most have not changed, and resampling is the slow part. */
const resampled = new WeakMap<Results, Pick<RunReport, 'scores' | 'breakdown'> & { seed: string }>();

function runReport(run: StoredRun, seed: string): RunReport {
  const { attempts, ...head } = run.results;
  let known = resampled.get(run.results);
  if (known?.seed !== seed) {
    known = { seed, scores: scoresOf(attempts, seed), breakdown: breakdownOf(run.results, seed) };
    resampled.set(run.results, known);
  }
  const troubled = endingsWarning(head.summary);
  const exposed = head.config.isolated === false ? ['is not isolated: its agent could read the hidden cases'] : [];
  return {
    ...head,
    name: run.name,
    createdAt: run.manifest.createdAt,
    redacted: run.manifest.redacted === true,
    warnings: [
      ...[...shortcomingsOf(run), ...exposed].map((warning) => `${run.name} ${warning}.`),
      ...(troubled === undefined ? [] : [`${run.name}: ${troubled}`]),
    ],
    currency: currencyOf(head.config),
    unfinished: run.unfinished,
    scores: known.scores,
    breakdown: known.breakdown,
    analyses: analysesOf(attempts, run.unfinished),
    attempts,
  };
}

export function reportOf(runs: StoredRun[], seed: string): Report {
  const report = { runs: runs.map((run) => runReport(run, seed)), trends: trendsOf(runs) };
  const featured = new Set(featuredRuns(report).map(({ name }) => name));
  const ranked = runs.filter(({ name }) => featured.has(name));
  return { format: 1, seed, ...report, rankings: rankingsOf(ranked, seed) };
}

/** The runs to set side by side: all of them, or where they are many, only the latest of each trend. */
export function featuredRuns({ runs, trends }: Pick<Report, 'runs' | 'trends'>): RunReport[] {
  const earlier = new Set(trends.flatMap((trend) => trend.runs.slice(0, -1)));
  return runs.length > SIDE_BY_SIDE ? runs.filter(({ name }) => !earlier.has(name)) : runs;
}

export function runsOf(trend: Trend, { runs }: Report): RunReport[] {
  return trend.runs.flatMap((name) => runs.filter((run) => run.name === name));
}
