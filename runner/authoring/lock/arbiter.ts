import type { Sandboxes } from '../../../images/sandboxes.ts';
import { Oracle } from '../../../oracle/oracle.ts';
import { withinBoundsOf } from '../../../oracle/vary/bounds.ts';
import { recordingOf } from '../../../oracle/vet.ts';
import { LastingError } from '../../../specs/errors.ts';
import { readPort } from '../../../specs/port.ts';
import { type Input, type PortTask, solutionFolder } from '../../../specs/suite/task.ts';
import { type LoadedPort, withLoadedPort } from '../../judge/load.ts';

/** Tells which inputs the spec decides. A reference port that was written from the spec stands in for it. */
export interface Arbiter {
  oracle: Oracle;
  /**
   * Whether an input stays within what the task's own inputs show. A port can agree by luck on one that the spec rules
   * out, so its agreement is not enough. This is absent without a reference port, when only drawn inputs are trusted.
   */
  isInBounds?: (input: Input) => boolean;
  /** Those of the inputs on which the oracle succeeds and the reference port, if there is one, prints the same. */
  approve<I extends Input>(inputs: I[]): Promise<I[]>;
  /** The inputs so far on which the two disagreed. Either the spec rules them out, or it or the port has a gap. */
  disputed: Input[];
}

/** `draws` are inputs from the task's generator. */
export async function withArbiter<T>(
  sandboxes: Sandboxes,
  task: PortTask,
  draws: Input[],
  work: (arbiter: Arbiter) => Promise<T>,
): Promise<T> {
  const oracle = new Oracle(sandboxes, task);
  const disputed: Input[] = [];
  const approvalBy =
    (port?: LoadedPort): Arbiter['approve'] =>
    async (inputs) => {
      const recorded = await oracle.run(inputs, (execution, input) => ({ ...input, ...recordingOf(execution), input }));
      const examples = recorded.flatMap((entry) => ('stdout' in entry ? [{ ...entry, stdout: entry.stdout }] : []));
      const failed = (await port?.run(examples))?.filter(({ failure }) => failure).map((result) => result.case) ?? [];
      disputed.push(...failed.map(({ input }) => input));
      return examples.filter((example) => !failed.includes(example)).map(({ input }) => input);
    };
  try {
    if (!task.hasSolution) return await work({ oracle, approve: approvalBy(), disputed });
    const folder = solutionFolder(task);
    return await withLoadedPort(sandboxes, task, readPort(folder), (port) => {
      if (!port.build.product) {
        throw new LastingError(`the reference port in ${folder} cannot be run; see \`run --agent reference\``);
      }
      const isInBounds = withinBoundsOf([...task.cases, ...draws]);
      return work({ oracle, isInBounds, approve: approvalBy(port), disputed });
    });
  } finally {
    oracle.close();
  }
}
