import { InputError } from '../../../specs/errors.ts';
import type { Count } from '../../../specs/results/attempt.ts';
import { isAllPass, isScored, mean } from '../../runs/summary.ts';
import { suiteLabel } from '../figures/scores.ts';
import { isPassing } from '../figures/trend.ts';
import { markdownOf } from '../formats/markdown.ts';
import { writeOutputs } from '../output.ts';
import { detectableDrop, dropPValue } from '../statistics/paired.ts';
import { evidenceOf } from '../stored/evidence.ts';
import type { StoredRun } from '../stored/load.ts';
import { changesBetween } from './changes.ts';
import type { Comparison, MovedTask } from './comparison.ts';
import { comparisonDocument } from './document.ts';
import { changeOf, pairTasks, type TaskPair } from './pairing.ts';
import { loadSides } from './sides.ts';

const STALE =
  'only reused old results, so it says nothing new. Run it into a new folder or with --fresh, or give --allow-reused';

export interface CompareOptions {
  /** Run folders, or folders of them. Together they are one baseline. */
  base: string[];
  new: string;
  /** Default 0.05. */
  alpha?: number;
  /** Any task that went from pass to fail is a regression. */
  strict?: boolean;
  /** The share of the common tasks that errors must leave paired. Default 0.8. */
  minPaired?: number;
  /** Accept a NEW that only reused old results. */
  allowReused?: boolean;
  redact?: boolean;
  /** A file to write. */
  markdown?: string;
}

export type { Comparison };

function movedTask({ task, base, next }: TaskPair, worse: StoredRun[]): MovedTask {
  for (const run of worse.toReversed()) {
    const failed = run.results.attempts.find(
      (result) => result.task === task && isScored(result) && !isAllPass(result),
    );
    if (failed === undefined) continue;
    return {
      task,
      base,
      new: next,
      verdict: failed.verdict,
      firstFailure: failed.firstFailure,
      evidence: evidenceOf(run, failed),
    };
  }
  return { task, base, new: next, evidence: [] };
}

function rateOf(counts: Count[]): number {
  return mean(counts.map(({ passed, total }) => passed / total)) ?? 0;
}

/** Throws an `InputError` where it cannot vouch for NEW: unfinished, only reused, or with too few tasks paired. */
export async function compare(options: CompareOptions): Promise<Comparison> {
  const { alpha = 0.05, minPaired = 0.8, strict = false } = options;
  if (!(alpha > 0 && alpha < 1)) throw new InputError(`--alpha: expected a number between 0 and 1, found ${alpha}`);
  if (!(minPaired > 0 && minPaired <= 1))
    throw new InputError(`--min-paired: expected a share up to 1, found ${minPaired}`);
  const { bases, next, baseAttempts, isStale } = loadSides(options.base, options.new, options.redact);
  const { pairs, lostToErrors } = pairTasks(baseAttempts, next.results.attempts, minPaired);

  const fell = pairs.filter((pair) => changeOf(pair) < 0).sort((a, b) => changeOf(a) - changeOf(b));
  const rose = pairs.filter((pair) => changeOf(pair) > 0).sort((a, b) => changeOf(b) - changeOf(a));
  const broken = fell.filter(({ base }) => isPassing(base.passed / base.total));
  const pValue = dropPValue(pairs);
  const isSignificant = pValue < alpha;
  const isRegression = isSignificant || (strict && broken.length > 0);
  if (isStale && !isRegression && !options.allowReused) throw new InputError([{ file: next.folder, message: STALE }]);

  const suites = next.manifest.config.suites.filter(({ name }) =>
    pairs.some(({ task }) => task.startsWith(`${name}/`)),
  );
  const comparison: Comparison = {
    isRegression,
    regressed: fell.map(({ task }) => task),
    fixed: rose.map(({ task }) => task),
    broken: broken.map(({ task }) => task),
    delta: mean(pairs.map(changeOf)) ?? 0,
    pValue,
    alpha,
    isSignificant,
    detectableDrop: detectableDrop(pairs, alpha),
    paired: pairs.length,
    lostToErrors,
    suites: suites.map((suite) => suiteLabel({ ...suite, suite: suite.name })),
    base: { runs: bases.map(({ name }) => name), allPassRate: rateOf(pairs.map(({ base }) => base)) },
    new: { run: next.name, allPassRate: rateOf(pairs.map((pair) => pair.next)), reused: next.results.summary.reused },
    changes: changesBetween(
      bases.map(({ manifest }) => manifest),
      next.manifest,
    ),
    moved: [...fell.map((pair) => movedTask(pair, [next])), ...rose.map((pair) => movedTask(pair, bases))],
  };
  await writeOutputs([
    { flag: 'markdown', file: options.markdown, render: () => markdownOf(comparisonDocument(comparison)) },
  ]);
  return comparison;
}
