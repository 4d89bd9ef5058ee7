import { byText, digestOf } from '../../../specs/digest.ts';
import { groupBy } from '../../../specs/lists.ts';
import type { AttemptResult, Count } from '../../../specs/results/attempt.ts';
import { isAllPass, isScored } from '../../runs/summary.ts';
import { isOnlyReused, type StoredRun } from '../stored/load.ts';

/** 2026-03-01 or 20260301, with or without a time. */
const DATE = /(?<!\d)20\d\d(-?)[01]\d\1[0-3]\d(?:[T_-]\d\d[:-]?\d\d(?:[:-]?\d\d)?Z?)?(?!\d)/;

export interface Flip {
  task: string;
  /** How often it changed between passing and failing. */
  flips: number;
  /** Its all-pass rate in each run, or `null` where that run did not score it anew. */
  history: (number | null)[];
}

/** Runs that repeat one set-up, such as the nights of a nightly job. */
export interface Trend {
  /** Names of runs, oldest first. */
  runs: string[];
  flips: Flip[];
}

/** For each task: how many attempts passed, of those that were scored. */
export function passesByTask(attempts: AttemptResult[]): Map<string, Count> {
  const tasks = [...groupBy(attempts.filter(isScored), ({ task }) => task)];
  return new Map(tasks.map(([task, own]) => [task, { passed: own.filter(isAllPass).length, total: own.length }]));
}

/** A task stands as passing when most of its attempts do. */
export function isPassing(rate: number): boolean {
  return rate > 0.5;
}

/** The date in a run's name. A date that is part of the model's name, as in `gpt-4o-2024-08-06`, does not count. */
function dateInName({ name, manifest }: StoredRun): RegExpExecArray | null {
  const release = DATE.exec(manifest.config.model ?? '')?.[0];
  if (release === undefined) return DATE.exec(name);
  return DATE.exec(name.replace(new RegExp(`(?<=[^/])${release}`), 'x'.repeat(release.length)));
}

/** Dated runs belong together if their names are otherwise the same; others, if they share a folder, setup and tasks. */
function seriesOf(run: StoredRun): string {
  const [{ name, folder, isMember, manifest }, night] = [run, dateInName(run)];
  if (night) return `dated ${name.slice(0, night.index)}${name.slice(night.index + night[0].length)}`;
  if (!isMember) return `alone ${folder}`;
  const tasks = manifest.tasks.map(({ id, attempts }) => [id, attempts]);
  return digestOf([{ ...manifest.config, labels: {}, suites: [] }, tasks]);
}

function sortKeyOf(run: StoredRun): string {
  return (dateInName(run)?.[0] ?? run.manifest.createdAt).replace(/\D/g, '');
}

function flipsIn(runs: StoredRun[]): Flip[] {
  const nights = runs.map(({ results }) => passesByTask(isOnlyReused(results) ? [] : results.attempts));
  const flips = [...new Set(nights.flatMap((night) => [...night.keys()]))].map((task) => {
    const history = nights.map((night) => night.get(task)).map((count) => (count ? count.passed / count.total : null));
    const states = history.filter((rate) => rate !== null).map(isPassing);
    return { task, flips: states.filter((state, index) => index > 0 && state !== states[index - 1]).length, history };
  });
  return flips.filter((entry) => entry.flips > 0).sort((a, b) => b.flips - a.flips || byText(a.task, b.task));
}

export function trendsOf(runs: StoredRun[]): Trend[] {
  return [...groupBy(runs, seriesOf).values()]
    .filter((series) => series.length > 1)
    .map((series) => series.toSorted((a, b) => byText(sortKeyOf(a), sortKeyOf(b))))
    .map((series) => ({ runs: series.map(({ name }) => name), flips: flipsIn(series) }));
}
