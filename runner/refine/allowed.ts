import type { Sandboxes } from '../../images/sandboxes.ts';
import { drawCases, hasGenerator } from '../../oracle/generator/draw.ts';
import { withinBoundsOf } from '../../oracle/vary/bounds.ts';
import type { Example } from '../../specs/brief.ts';
import { ifLasting } from '../../specs/errors.ts';
import { readPort } from '../../specs/port.ts';
import { inputOf } from '../../specs/suite/cases.ts';
import { type DriverTask, type Input, solutionFolder, type Task } from '../../specs/suite/task.ts';
import { withLoadedPort } from '../judge/load.ts';

const DRAW = { seed: 'bounds of the spec', count: 300, set: 'public' } as const;

function hasSpec({ spec, pages }: Pick<DriverTask, 'spec' | 'pages'>): boolean {
  return Boolean(spec?.trim() || pages);
}

/** The draws are only measured. None is run or shown, and the generator is told of no case of the task. */
async function generatedInputs(sandboxes: Sandboxes, task: DriverTask): Promise<Input[]> {
  if (!hasGenerator(task)) return [];
  // A broken generator is for `cases` to report. It only narrows the bounds here.
  const lines = await drawCases(sandboxes, { ...task, cases: [] }, DRAW).catch(ifLasting(() => []));
  return lines.map(inputOf);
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
  if (!hasSpec(task)) return undefined;
  return withinBoundsOf([...known, ...(await generatedInputs(sandboxes, task))]);
}

/** Of some cases, those whose output the spec decides. */
export type Arbiter = (cases: Example[]) => Promise<Example[]>;

/**
 * Bounds cannot tell what a grammar or a rule of the spec excludes. The task's reference port follows the spec, so a
 * case on which it too differs from the original is held against nobody. An altered original departs from its spec on
 * purpose, so it has no arbiter.
 */
export function arbiterOf(sandboxes: Sandboxes, task: Task): Arbiter | undefined {
  if (task.kind !== 'port' || !hasSpec(task) || !task.hasSolution || task.alterations) return undefined;
  const reference = readPort(solutionFolder(task));
  return async (cases) => {
    const results = await withLoadedPort(sandboxes, task, reference, (loaded) => loaded.run(cases));
    return cases.filter((_, index) => results[index]?.failure === undefined);
  };
}
