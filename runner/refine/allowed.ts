import type { Sandboxes } from '../../images/sandboxes.ts';
import { drawCases, hasGenerator } from '../../oracle/generator/draw.ts';
import { withinBoundsOf } from '../../oracle/vary/bounds.ts';
import { LastingError } from '../../specs/errors.ts';
import { inputOf } from '../../specs/suite/cases.ts';
import type { DriverTask, Input } from '../../specs/suite/task.ts';

const DRAW = { seed: 'bounds of the spec', count: 300, set: 'public' } as const;

/** The draws are only measured. None is run or shown, and the generator is told of no case of the task. */
async function generatedInputs(sandboxes: Sandboxes, task: DriverTask): Promise<Input[]> {
  if (!hasGenerator(task)) return [];
  try {
    return (await drawCases(sandboxes, { ...task, cases: [] }, DRAW)).map(inputOf);
  } catch (error) {
    // A broken generator is for `cases` to report. It only narrows the bounds here.
    if (error instanceof LastingError) return [];
    throw error;
  }
}

/**
 * A right port may differ from the original on an input that the spec rules out, and the mutator cannot read the spec.
 * So it keeps within the characters, lengths and number ranges of inputs that are known to be allowed: those given,
 * and draws from the task's generator. A task without a spec rules nothing out, which gives `undefined`.
 */
export async function allowedInputs(
  sandboxes: Sandboxes,
  task: DriverTask,
  known: Input[],
): Promise<((input: Input) => boolean) | undefined> {
  if (!task.spec?.trim() && !task.pages) return undefined;
  return withinBoundsOf([...known, ...(await generatedInputs(sandboxes, task))]);
}
