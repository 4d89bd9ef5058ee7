import { byText } from '../../../specs/digest.ts';
import type { AttemptResult, Count } from '../../../specs/results/attempt.ts';
import type { Results, SuiteRecord, Summary } from '../../../specs/results/run.ts';
import { groupBy, isAllPass, isScored, share, sum, summarize } from '../../runs/summary.ts';
import { bootstrapInterval, type Cluster, type Interval, wilsonInterval } from '../statistics/interval.ts';

const TIERS = ['easy', 'medium', 'hard'];

export interface Estimate {
  rate: number | null;
  /** 95% */
  interval: Interval | null;
}

/** Micro weighs every attempt the same, and macro every library. */
export type RuleScores = Record<'micro' | 'macro', { allPass: Estimate; casePass: Estimate }>;

export interface Scores extends Omit<Summary, 'reused'> {
  /** Within one library, intervals resample its tasks. */
  clusteredBy: 'library' | 'task';
  exact: RuleScores;
  upstream: RuleScores;
}

export interface GroupScores extends Scores {
  suite: string;
  origin: string;
  name: string;
}

export const GROUPINGS = ['suite', 'tier', 'category', 'library'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** Groups never span suites. */
export type Breakdown = Record<Grouping, GroupScores[]>;

type Counted = Count & { task: string };

function libraryOf({ task }: { task: string }): string {
  return task.split('/', 2).join('/');
}

function estimate(clusters: Cluster[], seed: string): Estimate {
  const rate = share(sum(clusters.map((cluster) => cluster.sum)), sum(clusters.map(({ weight }) => weight)));
  return { rate, interval: bootstrapInterval(clusters, seed) };
}

/** A bootstrap of few clusters, or of clusters that all agree, claims more than independent tasks could give. */
function widened({ rate, interval }: Estimate, tasks: number): Estimate {
  if (rate === null) return { rate, interval };
  const [low, high] = wilsonInterval(rate, tasks);
  return { rate, interval: [Math.min(low, interval?.[0] ?? 1), Math.max(high, interval?.[1] ?? 0)] };
}

function ruleScores(counts: Counted[], seed: string): RuleScores {
  const sorted = counts.toSorted((a, b) => byText(a.task, b.task));
  const libraries = [...groupBy(sorted, libraryOf).values()];
  const tasks = [...groupBy(sorted, ({ task }) => task).values()];
  const scores = (groups: Counted[][], isEven: boolean): RuleScores['micro'] => {
    const clusters = (valueOf: (count: Count) => number): Cluster[] =>
      groups.map((group) => {
        const total = sum(group.map(valueOf));
        return isEven ? { sum: total / group.length, weight: 1 } : { sum: total, weight: group.length };
      });
    return {
      allPass: widened(
        estimate(
          clusters((count) => Number(isAllPass(count))),
          seed,
        ),
        tasks.length,
      ),
      casePass: estimate(
        clusters(({ passed, total }) => passed / total),
        seed,
      ),
    };
  };
  if (libraries.length > 1) return { micro: scores(libraries, false), macro: scores(libraries, true) };
  const micro = scores(tasks, false);
  return { micro, macro: micro };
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
  };
}

export function groupOf(result: AttemptResult, grouping: Grouping): string {
  const [suite = '', library = ''] = result.task.split('/');
  return { suite, library, tier: result.tier, category: result.category }[grouping] ?? '(none)';
}

export function breakdownOf({ config, attempts }: Results, seed: string): Breakdown {
  const bySuite = groupBy(attempts, (result) => groupOf(result, 'suite'));
  const groupsIn = ({ name: suite, origin }: SuiteRecord, grouping: Grouping): GroupScores[] => {
    const groups = groupBy(bySuite.get(suite) ?? [], (result) => groupOf(result, grouping));
    if (grouping === 'suite' && groups.size === 0) groups.set(suite, []);
    const rank = (name: string): number => (grouping === 'tier' ? TIERS.indexOf(name) : 0);
    return [...groups]
      .sort(([a], [b]) => rank(a) - rank(b) || byText(a, b))
      .map(([name, members]) => ({ suite, origin, name, ...scoresOf(members, seed) }));
  };
  const by = (grouping: Grouping): GroupScores[] => config.suites.flatMap((suite) => groupsIn(suite, grouping));
  return { suite: by('suite'), tier: by('tier'), category: by('category'), library: by('library') };
}

/** Every printed score goes under this. */
export function suiteLabel({ suite, origin }: Pick<GroupScores, 'suite' | 'origin'>): string {
  return `${suite} (${origin})`;
}
