import { groupBy } from '../../../specs/lists.ts';
import type { AttemptResult } from '../../../specs/results/attempt.ts';
import type { SuiteRecord } from '../../../specs/results/run.ts';
import { counted } from '../../../specs/visible.ts';
import { isScored } from '../../runs/summary.ts';
import type { Estimate } from '../statistics/estimate.ts';
import { dropPValue } from '../statistics/paired.ts';
import type { StoredRun } from '../stored/load.ts';
import { exactScores, groupOf, suiteLabel } from './scores.ts';
import { passesByTask } from './trend.ts';

/** One run's place among those of a suite. Its figures are of the common tasks, or of its own if there are none. */
export interface Standing {
  run: string;
  /** Equal all-pass rates share a rank. It is `null` for a run that has no scored task in common with the others. */
  rank: number | null;
  /** How many tasks the run has scored in all, and how many attempts its rates are of. */
  tasks: number;
  scored: number;
  allPass: Estimate;
  casePass: Estimate;
  /** The two-sided p-value of its difference from the first run, in `compare`'s paired test. */
  pValue?: number;
}

/** The runs of one suite, version and target, best first. Scores on different ones do not compare. */
export interface Ranking {
  suite: string;
  label: string;
  /** How many tasks are scored in every run that has scored any. */
  commonTasks: number;
  /** Of those, how many have another driver, spec, library or cases in one run than in another. */
  editedTasks: number;
  standings: Standing[];
}

interface Entrant {
  run: string;
  suite: SuiteRecord;
  scored: AttemptResult[];
  /** The digest of each task, by its id. */
  digests: Map<string, string>;
}

function leadPValue(leader: AttemptResult[], other: AttemptResult[]): number {
  const theirs = passesByTask(other);
  const pairs = [...passesByTask(leader)].flatMap(([task, base]) => {
    const next = theirs.get(task);
    return next ? [{ base, next }] : [];
  });
  return Math.min(1, 2 * dropPValue(pairs));
}

function standingsOf(entrants: Entrant[], seed: string): Omit<Ranking, 'suite' | 'label'> {
  const taskSets = entrants.map(({ scored }) => new Set(scored.map(({ task }) => task)));
  const [first = [], ...others] = taskSets.filter(({ size }) => size > 0);
  const common = new Set([...first].filter((task) => others.every((tasks) => tasks.has(task))));
  const rows = entrants.map(({ run, scored }, index) => {
    const attempts = common.size > 0 ? scored.filter(({ task }) => common.has(task)) : scored;
    return { run, tasks: taskSets[index]?.size ?? 0, attempts, ...exactScores(attempts, seed) };
  });
  const rateOf = ({ rate }: Estimate): number => rate ?? -1;
  rows.sort((a, b) => rateOf(b.allPass) - rateOf(a.allPass) || rateOf(b.casePass) - rateOf(a.casePass));
  const standings = rows.map(({ attempts, ...row }, index): Standing => {
    if (common.size === 0 || attempts.length === 0) return { ...row, scored: attempts.length, rank: null };
    const rank = 1 + rows.findIndex(({ allPass }) => allPass.rate === row.allPass.rate);
    const pValue = index === 0 ? undefined : leadPValue(rows[0]?.attempts ?? [], attempts);
    return { ...row, scored: attempts.length, rank, pValue };
  });
  const isEdited = (task: string): boolean =>
    new Set(entrants.flatMap(({ digests }) => digests.get(task) ?? [])).size > 1;
  return { commonTasks: common.size, editedTasks: [...common].filter(isEdited).length, standings };
}

export function rankingsOf(runs: StoredRun[], seed: string): Ranking[] {
  // Version 0.1.0 recorded no target. It always used the suite's own, which a run without --target names.
  const withOwnTargets = runs.flatMap(({ manifest: { config } }) => (config.target === undefined ? config.suites : []));
  const ownTarget = (name: string) => withOwnTargets.find((suite) => suite.name === name && suite.target)?.target;
  const entrants = runs.flatMap(({ name: run, manifest: { config, tasks }, results: { attempts } }) =>
    config.suites.map((suite): Entrant => {
      const scored = attempts.filter((result) => isScored(result) && groupOf(result, 'suite') === suite.name);
      const digests = new Map(tasks.map(({ id, digest }) => [id, digest]));
      return { run, digests, suite: { ...suite, target: suite.target ?? ownTarget(suite.name) }, scored };
    }),
  );
  const bySuite = groupBy(entrants, ({ suite }) => suiteLabel({ ...suite, suite: suite.name }));
  return [...bySuite].map(([label, same]) => ({ suite: same[0]?.suite.name ?? '', label, ...standingsOf(same, seed) }));
}

/** Says so if the runs were not all scored on the same tasks. */
export function coverageWarnings({ label, commonTasks, editedTasks, standings }: Ranking): string[] {
  const edited =
    editedTasks === 0
      ? []
      : [`On ${label}, the driver, spec or cases of ${counted(editedTasks, 'task')} differ between the runs.`];
  const scoring = standings.filter(({ tasks }) => tasks > 0);
  if (scoring.every(({ tasks }) => tasks === commonTasks)) return edited;
  const counts = scoring.map(({ run, tasks }) => `${run} ${tasks}`).join(', ');
  const outcome =
    commonTasks > 0
      ? `They are ranked on the ${commonTasks} in common`
      : 'None is common to all, so they are not ranked';
  return [`The runs on ${label} cover different tasks (scored: ${counts}). ${outcome}.`, ...edited];
}
