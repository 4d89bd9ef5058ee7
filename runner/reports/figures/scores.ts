import { byText } from '../../../specs/digest.ts';
import { groupBy, share, sum } from '../../../specs/lists.ts';
import type { AttemptResult, Count } from '../../../specs/results/attempt.ts';
import type { Results, SuiteRecord, Summary } from '../../../specs/results/run.ts';
import { TIERS } from '../../../specs/suite/names.ts';
import type { Tier } from '../../../specs/suite/task.ts';
import { isAllPass, isScored, summarize } from '../../runs/summary.ts';
import type { Estimate, Interval } from '../statistics/estimate.ts';
import {
  bootstrapInterval,
  type Cluster,
  normalInterval,
  unseenInterval,
  widest,
  wilsonInterval,
} from '../statistics/interval.ts';

/** Micro weighs every attempt the same, and macro every library. */
export type RuleScores = Record<'micro' | 'macro', { allPass: Estimate; casePass: Estimate }>;

export interface Scores extends Omit<Summary, 'reused'> {
  /** What the intervals resample: whole libraries, or tasks if there is only one library. */
  clusteredBy: 'library' | 'task';
  exact: RuleScores;
  upstream: RuleScores;
  /** Sums over the scored attempts of altered tasks, if there are any. */
  alterations?: { found: number; total: number; recalled: number; probes: number };
}

/** What is printed beside every score. */
type SuiteFacts = Omit<SuiteRecord, 'name' | 'digest'> & { suite: string };

export interface GroupScores extends Scores, SuiteFacts {
  name: string;
}

export const GROUPINGS = ['suite', 'tier', 'category', 'library'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** Each suite is broken down on its own, since scores on different suites do not compare. */
export type Breakdown = Record<Grouping, GroupScores[]>;

type Counted = Count & { task: string };

function libraryOf({ task }: { task: string }): string {
  return task.split('/', 2).join('/');
}

function isPassed(count: Count): number {
  return Number(isAllPass(count));
}

function caseRate({ passed, total }: Count): number {
  return passed / total;
}

/** `weightOf` says how much each attempt of a library counts. */
function averageOf(
  libraries: Counted[][],
  weightOf: (library: Counted[]) => number,
  seed: string,
): RuleScores['micro'] {
  const clustersOf = (valueOf: (count: Count) => number, split: (library: Counted[]) => Counted[][]): Cluster[] =>
    libraries.flatMap((library) =>
      split(library).map((part) => ({
        sum: weightOf(library) * sum(part.map(valueOf)),
        weight: weightOf(library) * part.length,
      })),
    );
  // A bootstrap is too narrow when libraries are few or happen to agree, so `floorOf` gives a least width from tasks.
  const estimate = (
    valueOf: (count: Count) => number,
    floorOf: (rate: number, tasks: Cluster[]) => Interval | null,
  ): Estimate => {
    const tasks = clustersOf(valueOf, (library) => [...groupBy(library, ({ task }) => task).values()]);
    const clusters = libraries.length > 1 ? clustersOf(valueOf, (library) => [library]) : tasks;
    const rate = share(sum(clusters.map((cluster) => cluster.sum)), sum(clusters.map(({ weight }) => weight)));
    return { rate, interval: rate === null ? null : widest(bootstrapInterval(clusters, seed), floorOf(rate, tasks)) };
  };
  return {
    allPass: estimate(isPassed, (rate, tasks) => wilsonInterval(rate, tasks.length)),
    casePass: estimate(caseRate, (rate, tasks) =>
      widest(normalInterval(rate, tasks), unseenInterval(rate, tasks.length)),
    ),
  };
}

/** The order is fixed, so that the intervals do not depend on the order in which attempts finished. */
function byLibrary(counts: Counted[]): Counted[][] {
  const sorted = counts.toSorted((a, b) => byText(a.task, b.task));
  return [...groupBy(sorted, libraryOf).values()];
}

/** The byte-exact rates of attempts that are all scored, each weighing the same. */
export function exactScores(scored: AttemptResult[], seed: string): RuleScores['micro'] {
  return averageOf(byLibrary(scored), () => 1, seed);
}

function ruleScores(counts: Counted[], seed: string): RuleScores {
  const libraries = byLibrary(counts);
  const micro = averageOf(libraries, () => 1, seed);
  return { micro, macro: libraries.length > 1 ? averageOf(libraries, ({ length }) => 1 / length, seed) : micro };
}

function alterationTotals(scored: AttemptResult[]): Scores['alterations'] {
  const altered = scored.flatMap(({ alterations, recalled = 0, probes = 0 }) =>
    alterations ? [{ ...alterations, recalled, probes }] : [],
  );
  const totalOf = (key: keyof (typeof altered)[number]): number => sum(altered.map((attempt) => attempt[key]));
  if (altered.length === 0) return undefined;
  return { found: totalOf('found'), total: totalOf('total'), recalled: totalOf('recalled'), probes: totalOf('probes') };
}

export function scoresOf(attempts: AttemptResult[], seed: string): Scores {
  const summary: Omit<Summary, 'reused'> & { reused?: number } = summarize(attempts, 0);
  delete summary.reused;
  const scored = attempts.filter(isScored);
  const upstream = attempts
    .filter(({ verdict, repozero }) => verdict !== 'error' && repozero.total > 0)
    .map(({ task, repozero: { passed, total } }) => ({ task, passed, total }));
  return {
    ...summary,
    clusteredBy: new Set(scored.map(libraryOf)).size > 1 ? 'library' : 'task',
    exact: ruleScores(scored, seed),
    upstream: ruleScores(upstream, seed),
    alterations: alterationTotals(scored),
  };
}

export function groupOf(result: Pick<AttemptResult, 'task' | 'tier' | 'category'>, grouping: Grouping): string {
  const [suite = '', library = ''] = result.task.split('/');
  return { suite, library, tier: result.tier, category: result.category }[grouping] ?? '(none)';
}

export function breakdownOf({ config, attempts }: Results, seed: string): Breakdown {
  const bySuite = groupBy(attempts, (result) => groupOf(result, 'suite'));
  const groupsIn = ({ name: suite, origin, version, target, runtime }: SuiteRecord, grouping: Grouping) => {
    const groups = groupBy(bySuite.get(suite) ?? [], (result) => groupOf(result, grouping));
    if (grouping === 'suite' && groups.size === 0) groups.set(suite, []);
    const rank = (name: string): number => (grouping === 'tier' ? TIERS.indexOf(name as Tier) : 0);
    return [...groups]
      .sort(([a], [b]) => rank(a) - rank(b) || byText(a, b))
      .map(([name, members]) => ({ suite, origin, version, target, runtime, name, ...scoresOf(members, seed) }));
  };
  const by = (grouping: Grouping): GroupScores[] => config.suites.flatMap((suite) => groupsIn(suite, grouping));
  return { suite: by('suite'), tier: by('tier'), category: by('category'), library: by('library') };
}

/** The suite with its origin, version and target, which is printed beside every score. */
export function suiteLabel({ suite, origin, version, target, runtime }: SuiteFacts): string {
  return `${suite} (${origin}${version === undefined ? '' : `, version ${version}`})${target === undefined ? '' : ` in ${target}`}${runtime === undefined ? '' : ` on ${runtime}`}`;
}
