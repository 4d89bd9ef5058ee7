import type { Sandboxes } from '../../../images/sandboxes.ts';
import type { Observed } from '../../../oracle/mutants/build.ts';
import type { Mutant } from '../../../oracle/mutants/mutant.ts';
import { type Exposure, type Search, searchInputs, shrinkExposure } from '../../../oracle/mutants/search.ts';
import { Oracle } from '../../../oracle/oracle.ts';
import { withinBoundsOf } from '../../../oracle/vary/bounds.ts';
import { vet } from '../../../oracle/vet.ts';
import { LastingError } from '../../../specs/errors.ts';
import { readPort } from '../../../specs/port.ts';
import { inputId } from '../../../specs/suite/cases.ts';
import { type Input, type PortTask, solutionFolder } from '../../../specs/suite/task.ts';
import { type LoadedPort, withLoadedPort } from '../../judge/load.ts';

/** Tells for each input whether it may become a hidden case. */
type Approval = (inputs: Input[]) => Promise<boolean[]>;

export interface Hardening {
  added: Observed[];
  /** Inputs on which the reference port and the oracle disagree. Either the spec rules them out or it has a gap. */
  disputed: Input[];
}

export interface HardenOptions extends Pick<Search, 'build' | 'seed' | 'cases' | 'draws'> {
  runs: number;
  /** The ids of inputs that must not be added. */
  excluded: ReadonlySet<string>;
}

/** An input is approved if the oracle is deterministic on it and the reference port, if there is one, agrees. */
async function withApproval<T>(
  sandboxes: Sandboxes,
  task: PortTask,
  { runs, excluded }: HardenOptions,
  disputed: Input[],
  work: (approve: Approval) => Promise<T>,
): Promise<T> {
  const oracle = new Oracle(sandboxes, task);
  const approvalBy =
    (port?: LoadedPort): Approval =>
    async (inputs) => {
      const recordings = await vet(oracle, inputs, runs);
      const examples = inputs.flatMap((input, index) => {
        const recording = recordings[index];
        return recording && 'stdout' in recording && !excluded.has(inputId(input)) ? [{ ...input, ...recording }] : [];
      });
      const failed = (await port?.run(examples))?.filter(({ failure }) => failure).map((result) => result.case) ?? [];
      disputed.push(...failed);
      const approved = new Set(examples.filter((example) => !failed.includes(example)).map(inputId));
      return inputs.map((input) => approved.has(inputId(input)));
    };
  try {
    if (!task.hasSolution) return await work(approvalBy());
    return await withLoadedPort(sandboxes, task, readPort(solutionFolder(task)), (port) => {
      if (port.build.product) return work(approvalBy(port));
      throw new LastingError(
        `the reference port in ${solutionFolder(task)} cannot be run; see \`run --agent reference\``,
      );
    });
  } finally {
    oracle.close();
  }
}

/**
 * Finds cases that kill the survivors. Only a reference port can show that the spec decides an input which was varied
 * or shrunk, so a task without one takes its generator's inputs as they are. A port can agree by luck on an input that
 * the spec rules out, so varied inputs also stay within the bounds of the drawn ones.
 */
export async function harden(
  sandboxes: Sandboxes,
  task: PortTask,
  survivors: Mutant[],
  options: HardenOptions,
): Promise<Hardening> {
  const { build, cases, draws } = options;
  const isAllowed = task.hasSolution ? withinBoundsOf([...task.cases, ...draws]) : undefined;
  const hardening: Hardening = { added: [], disputed: [] };
  await withApproval(sandboxes, task, options, hardening.disputed, async (approve) => {
    let alive = survivors;
    const settle = async (exposures: Exposure[]): Promise<Mutant[]> => {
      const shrunk = task.hasSolution
        ? await Promise.all(exposures.map((each) => shrinkExposure(build, each, { cases, isAllowed })))
        : [];
      const candidates = [
        ...new Map(
          [...shrunk, ...exposures.map(({ input }) => input)].map((input) => [inputId(input), input]),
        ).values(),
      ];
      const verdicts = await approve(candidates);
      const approved = candidates.filter((_, index) => verdicts[index]);
      const kills = await Promise.all(alive.map((mutant) => build.digests([mutant], approved)));
      // Shrunk inputs come first, and an input is added only if it kills a mutant that those before it do not.
      const dead = new Set<Mutant>();
      for (const [index, input] of approved.entries()) {
        const killed = alive.filter((mutant, at) => !dead.has(mutant) && kills[at]?.[index] !== input.digest);
        if (killed.length > 0) hardening.added.push(input);
        for (const mutant of killed) dead.add(mutant);
      }
      alive = alive.filter((mutant) => !dead.has(mutant));
      return [...dead];
    };
    await searchInputs(survivors, { ...options, isAllowed, settle });
  });
  return hardening;
}
