import type { Sandboxes } from '../../images/sandboxes.ts';
import { succeeded } from '../../images/sandbox/command.ts';
import { Oracle } from '../../oracle/oracle.ts';
import type { Example } from '../../specs/brief.ts';
import { LastingError } from '../../specs/errors.ts';
import type { CheckScript, TargetFunction } from '../../specs/suite/function.ts';
import { promptAt } from '../targets/python/splice.ts';
import type { Task } from '../../specs/suite/task.ts';
import { checkPort } from './check.ts';
import type { PreparedTask } from './prepare.ts';
import { judgementOf } from './score.ts';
import { originalPort } from '../targets/python/candidate.ts';
import { functionRecipe } from '../targets/python/images.ts';
import { type Sitting, withScriptTrial } from '../targets/python/script.ts';
import { docstringExamples, PASSED } from '../targets/python/steps.ts';

/** It does nothing, so it passes if the module loads. */
const LOADS: Example = { args: ['load the module'], stdin: Buffer.from('pass'), stdout: Buffer.alloc(0) };

/** The examples run in a process of their own, and take only a moment. */
const EXAMPLE_SECONDS = 20;

class NoOracle extends Oracle {
  override load(): Promise<never> {
    return Promise.reject(new LastingError('a task with a check script has no driver for --probe or --refine ace'));
  }
}

/** The docstring's examples that the original runs, twice with the same result. They tell an agent of no test. */
async function publicExamples(sandboxes: Sandboxes, sitting: Sitting): Promise<Example[]> {
  const { opening } = sitting.check;
  const inputs = docstringExamples(promptAt(opening)).map((code) => ({ args: ['>>>'], stdin: Buffer.from(code) }));
  if (inputs.length === 0) return [LOADS];
  return withScriptTrial(sandboxes, sitting, originalPort(opening), async (trial) => {
    const [first, second] = [await trial.execute(inputs), await trial.execute(inputs)];
    const steady = inputs.flatMap((input, index) => {
      const [one, other] = [first[index], second[index]];
      const isSteady = one && other && succeeded(one) && one.stderr.length === 0 && one.stdout.equals(other.stdout);
      return isSteady ? [{ ...input, stdout: one.stdout }] : [];
    });
    return [LOADS, ...steady];
  });
}

/** Every test of the script scores, as upstream, so none is visible. */
export function scriptExam(
  sandboxes: Sandboxes,
  task: Task,
  target: TargetFunction,
  check: CheckScript,
): Omit<PreparedTask, 'brief'> {
  const limits = { ...task.limits, cpuSeconds: Math.min(task.limits.cpuSeconds, EXAMPLE_SECONDS) };
  const onTests: Sitting = { task, target, check, steps: 'tests' };
  const onExamples: Sitting = { task: { ...task, limits }, target, check, steps: 'examples' };
  const expected = { visible: [], hidden: task.cases.map((test) => ({ ...test, stdout: PASSED })), dropped: [] };
  let examples: Example[] | undefined;
  return {
    task,
    examples: [],
    workspace: functionRecipe(task, target),
    oracle: new NoOracle(sandboxes, task),
    async check(port) {
      const shown = (examples ??= await publicExamples(sandboxes, onExamples));
      return withScriptTrial(sandboxes, onExamples, port, (trial) => checkPort(task, trial, shown));
    },
    judge: (port) =>
      withScriptTrial(sandboxes, onTests, port, async (trial) =>
        judgementOf(task, port, expected, trial, await trial.run(expected.hidden)),
      ),
    close: () => undefined,
  };
}
