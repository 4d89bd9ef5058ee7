import type { Sandboxes } from '../../images/sandboxes.ts';
import type { Recipe } from '../../images/recipes/recipe.ts';
import { expectedOutputs } from '../../oracle/expected.ts';
import { Oracle } from '../../oracle/oracle.ts';
import { oracleRecipe } from '../../oracle/sources/registry.ts';
import { type Brief, type Example, writeBrief } from '../../specs/brief.ts';
import type { Port } from '../../specs/port.ts';
import type { Task } from '../../specs/suite/task.ts';
import { type Check, checkPort } from './check.ts';
import { functionExam } from './function.ts';
import { pythonRecipe, repositoryRecipe } from '../targets/python/images.ts';
import { scriptExam } from './script.ts';
import { type Judgement, judgementOf } from './score.ts';
import { targetOf } from '../targets/registry.ts';
import { withLoadedPort } from './load.ts';

/** The side of a task that agents and refinement work with. They must leave `task.cases` alone. */
export interface VisibleTask {
  task: Task;
  brief: Brief;
  examples: Example[];
  /** The image that an agent works in. */
  workspace: Recipe;
  /** For inputs of an agent's own. Its container starts on first use and serves this attempt alone. */
  oracle: Oracle;
  /** Judges a port on the visible cases. */
  check(port: Port): Promise<Check>;
}

/** A task made ready for one attempt. */
export interface PreparedTask extends VisibleTask {
  /** Judges a port on every case. */
  judge(port: Port): Promise<Judgement>;
  close(): void;
}

/** The images that a verdict on this task rests on. */
export function judgingImages(task: Task): { original: Recipe; port: Recipe[] } {
  // A function's own image follows from these. It is left out so that one library that fails to install stops no run.
  if (task.function) {
    const original = task.function.check ? repositoryRecipe(task, task.function) : oracleRecipe(task);
    return { original, port: [pythonRecipe(task)] };
  }
  const { judge, build } = targetOf(task).images;
  return { original: oracleRecipe(task), port: build ? [build, judge] : [judge] };
}

export async function prepareTask(sandboxes: Sandboxes, task: Task): Promise<PreparedTask> {
  const target = task.function;
  if (target === undefined) return driverExam(sandboxes, task);
  const prepared = target.check ? scriptExam(sandboxes, task, target, target.check) : await driverExam(sandboxes, task);
  return functionExam(sandboxes, target, prepared);
}

async function driverExam(sandboxes: Sandboxes, task: Task): Promise<PreparedTask> {
  const oracle = new Oracle(sandboxes, task);
  // The container that has seen the hidden cases ends here, before an agent can probe it.
  const expected = await expectedOutputs(oracle).finally(() => oracle.close());
  const examples = expected.visible.map(({ args, stdin, stdout }) => ({ args, stdin, stdout }));
  const target = targetOf(task);
  return {
    task,
    brief: writeBrief(task, target.guide, examples),
    examples,
    workspace: target.images.workspace,
    oracle,
    check: (port) => withLoadedPort(sandboxes, task, port, (loaded) => checkPort(task, loaded, examples)),
    judge: (port) =>
      withLoadedPort(sandboxes, task, port, async (loaded) =>
        judgementOf(task, port, expected, loaded, await loaded.run([...expected.visible, ...expected.hidden])),
      ),
    close: () => oracle.close(),
  };
}
