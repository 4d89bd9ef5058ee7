import { type CoverageProbe, withCoverage } from '../../oracle/coverage/coverage.ts';
import { Explorer, outputShapes } from '../../oracle/vary/explorer.ts';
import type { Example } from '../../specs/brief.ts';
import type { CoverageScope } from '../../specs/suite/lock.ts';
import type { Input } from '../../specs/suite/task.ts';
import type { CaseResult } from '../judge/case-result.ts';
import { type Comparison, isMismatch } from './comparison.ts';

const GENERATION = 25;

/** More failures would mostly repeat these, so the rest of the mutants are not tried. */
const ENOUGH_FAILURES = 8;

export interface Fuzzed {
  inputs: Input[];
  /** Of the usable ones. */
  results: CaseResult[];
  coverage?: CoverageScope;
}

export interface FuzzOptions {
  /** The cases to start from. */
  starts: Example[];
  seed: string;
  count: number;
  tried: Iterable<string>;
  /** Absent if any input will do. */
  isAllowed?: (input: Input) => boolean;
}

async function teach(explorer: Explorer, probe: CoverageProbe, cases: Example[]): Promise<void> {
  const measured = await probe.measure(cases);
  for (const [index, entry] of cases.entries()) {
    const { lines = [], branches = [] } = measured[index] ?? {};
    explorer.learn(entry, [...lines, ...branches, ...outputShapes(entry.stdout)]);
  }
}

/** Tests a port on generations of mutants, each bred from the inputs that took the original somewhere new. */
export async function fuzz(
  comparison: Comparison,
  { starts, seed, count, tried, isAllowed }: FuzzOptions,
): Promise<Fuzzed> {
  const explorer = new Explorer(starts, seed, tried);
  const found: Fuzzed = { inputs: [], results: [] };
  /** Gives the generation's usable cases, or nothing once the search is over. */
  const tryGeneration = async (): Promise<Example[] | undefined> => {
    const inputs = explorer.next(Math.min(GENERATION, count - found.inputs.length), isAllowed);
    const results = await comparison.test(inputs);
    found.inputs.push(...inputs);
    found.results.push(...results);
    const isOver = inputs.length === 0 || found.inputs.length >= count || comparison.hasGivenUp;
    return isOver || found.results.filter(isMismatch).length >= ENOUGH_FAILURES
      ? undefined
      : results.map((result) => result.case);
  };

  let latest = await tryGeneration();
  if (latest === undefined) return found;
  return withCoverage(comparison.oracle.sandboxes, comparison.oracle.task, async (probe) => {
    await teach(explorer, probe, starts);
    for (; latest !== undefined; latest = await tryGeneration()) await teach(explorer, probe, latest);
    return { ...found, coverage: probe.scope };
  });
}
