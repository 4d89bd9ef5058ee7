import { basename, resolve } from 'node:path';
import { InputError } from '../../../specs/errors.ts';
import { mean } from '../../../specs/lists.ts';
import type { Count } from '../../../specs/results/attempt.ts';
import { isAllPass, isScored } from '../../runs/summary.ts';
import { suiteLabel } from '../figures/scores.ts';
import { isPassing } from '../figures/trend.ts';
import { markdownOf } from '../formats/markdown.ts';
import { writeOutputs } from '../output.ts';
import { detectableDrop, dropPValue } from '../statistics/paired.ts';
import { evidenceOf } from '../stored/evidence.ts';
import { isOnlyReused, type StoredRun } from '../stored/load.ts';
import { changesBetween } from './changes.ts';
import type { Comparison, MovedTask } from './comparison.ts';
import { comparisonDocument } from './document.ts';
import { changeOf, pairTasks, type TaskPair } from './pairing.ts';
import { loadSides, type Sides } from './sides.ts';
import { sweepComparison } from './sweep.ts';

const STALE =
  'only reused old results, so it says nothing new. Run it into a new folder or with --fresh, or give --allow-reused';

export interface CompareOptions {
  /** Run folders, or folders of them. Together they are one baseline. */
  base: string[];
  /** A run, or a sweep. Each cell of a sweep is compared with the baseline's runs of the same name. */
  new: string;
  /** Default 0.05. */
  alpha?: number;
  /** Any task that went from pass to fail is a regression. */
  strict?: boolean;
  /** An all-pass rate that fell by half or more is a regression, even in a run too small for the test. */
  failOnCollapse?: boolean;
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
    const { verdict, firstFailure } = failed;
    return { task, base, new: next, verdict, firstFailure, evidence: evidenceOf(run, failed) };
  }
  return { task, base, new: next, evidence: [] };
}

function rateOf(counts: Count[]): number {
  return mean(counts.map(({ passed, total }) => passed / total)) ?? 0;
}

type Rules = Required<Pick<CompareOptions, 'alpha' | 'minPaired' | 'strict' | 'failOnCollapse'>>;

function compareSides({ bases, next, baseAttempts }: Sides, { alpha, minPaired, ...rules }: Rules): Comparison {
  const { pairs, lostToErrors } = pairTasks(baseAttempts, next.results.attempts, minPaired);
  const fell = pairs.filter((pair) => changeOf(pair) < 0).sort((a, b) => changeOf(a) - changeOf(b));
  const rose = pairs.filter((pair) => changeOf(pair) > 0).sort((a, b) => changeOf(b) - changeOf(a));
  const broken = fell.filter(({ base }) => isPassing(base.passed / base.total));
  const pValue = dropPValue(pairs);
  const isSignificant = pValue < alpha;
  const [before, after] = [rateOf(pairs.map(({ base }) => base)), rateOf(pairs.map((pair) => pair.next))];
  const hasCollapsed = before > 0 && after <= before / 2 + Number.EPSILON;
  const isRegression = isSignificant || (rules.strict && broken.length > 0) || (rules.failOnCollapse && hasCollapsed);
  const suites = next.manifest.config.suites.filter(({ name }) =>
    pairs.some(({ task }) => task.startsWith(`${name}/`)),
  );
  return {
    isRegression,
    regressed: fell.map(({ task }) => task),
    fixed: rose.map(({ task }) => task),
    broken: broken.map(({ task }) => task),
    delta: mean(pairs.map(changeOf)) ?? 0,
    pValue,
    alpha,
    isSignificant,
    hasCollapsed,
    detectableDrop: detectableDrop(pairs, alpha),
    paired: pairs.length,
    lostToErrors,
    suites: suites.map((suite) => suiteLabel({ ...suite, suite: suite.name })),
    base: { runs: bases.map(({ name }) => name), allPassRate: before },
    new: { run: next.name, allPassRate: after, reused: next.results.summary.reused },
    changes: changesBetween(
      bases.map(({ manifest }) => manifest),
      next.manifest,
    ),
    moved: [...fell.map((pair) => movedTask(pair, [next])), ...rose.map((pair) => movedTask(pair, bases))],
  };
}

function compareCells(sides: Sides[], rules: Rules): NonNullable<Comparison['cells']> {
  return sides.map((cell) => {
    try {
      return { name: cell.next.name, ...compareSides(cell, { ...rules, alpha: rules.alpha / sides.length }) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.faults.map((fault) => ({ file: cell.next.folder, ...fault })));
    }
  });
}

/** Throws an `InputError` where it cannot vouch for NEW: unfinished, only reused, or with too few tasks paired. */
export async function compare(options: CompareOptions): Promise<Comparison> {
  const { alpha = 0.05, minPaired = 0.8, strict = false, failOnCollapse = false } = options;
  if (!(alpha > 0 && alpha < 1)) throw new InputError(`--alpha: expected a number between 0 and 1, found ${alpha}`);
  if (!(minPaired > 0 && minPaired <= 1))
    throw new InputError(`--min-paired: expected a share up to 1, found ${minPaired}`);
  const rules = { alpha, minPaired, strict, failOnCollapse };
  const { sides, unpairedCells } = loadSides(options.base, options.new, options.redact);
  const comparison =
    sides[0] && unpairedCells === undefined
      ? compareSides(sides[0], rules)
      : { ...sweepComparison(compareCells(sides, rules), basename(resolve(options.new)), alpha), unpairedCells };
  // A resumed sweep reuses the cells that it had finished, so reuse is a fault only if every cell has nothing else.
  const isStale = sides.some(({ isCopy }) => isCopy) || sides.every(({ next }) => isOnlyReused(next.results));
  if (isStale && !comparison.isRegression && !options.allowReused)
    throw new InputError([{ file: options.new, message: STALE }]);
  await writeOutputs([
    { flag: 'markdown', file: options.markdown, render: () => markdownOf(comparisonDocument(comparison)) },
  ]);
  return comparison;
}
