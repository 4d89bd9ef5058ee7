import { SandboxKeeper } from '../../images/kept.ts';
import type { Recipe } from '../../images/recipes/recipe.ts';
import type { Sandboxes } from '../../images/sandboxes.ts';
import { withDocs } from '../../oracle/docs/docs.ts';
import { expectedOutputs } from '../../oracle/expected.ts';
import { Oracle } from '../../oracle/oracle.ts';
import { oracleRecipe, sourceOf } from '../../oracle/sources/registry.ts';
import { type Brief, type Example, writeBrief } from '../../specs/brief.ts';
import { LastingError } from '../../specs/errors.ts';
import { type DrivenFunctionTask, hasDriver, type PortTask, type Task } from '../../specs/suite/task.ts';
import { FUNCTION_TARGET, toolchainOf } from '../targets/function-registry.ts';
import { targetOf } from '../targets/registry.ts';
import { startAuditThread } from './audit/thread.ts';
import { checkPort } from './check.ts';
import { prepareScriptTask, withFunctionScores } from './function.ts';
import { withLoadedPort } from './load.ts';
import type { PreparedTask, VisibleTask } from './prepared.ts';
import { judgementOf, narrowed } from './score.ts';

export type { PreparedTask, VisibleTask };

/** The images that a verdict on this task rests on. `base` is the original's image before its library is added. */
export function judgingImages(task: Task): { base: Recipe; original: Recipe; port: Recipe[] } {
  if (task.kind === 'port') {
    const { judge, build } = targetOf(task).images;
    return { base: sourceOf(task).base, original: oracleRecipe(task), port: build ? [build, judge] : [judge] };
  }
  // A function's own image follows from these. It is left out so that one library that fails to install stops no run.
  const images = FUNCTION_TARGET.images(task);
  const original = hasDriver(task) ? oracleRecipe(task) : images.repository;
  return { base: images.interpreter, original, port: [images.interpreter] };
}

/** The oracle of a task, for the features that cannot do without one. */
export function oracleOf({ oracle }: VisibleTask): Oracle {
  if (oracle === undefined)
    throw new LastingError('a task with a check script has no driver for --probe or --refine ace');
  return oracle;
}

/** A port task must have its library's documentation among its pages already. */
export function briefOf(task: Task, examples: Example[]): Brief {
  return task.kind === 'port'
    ? writeBrief(task, targetOf(task).guide, examples)
    : FUNCTION_TARGET.brief(task, examples);
}

/** Records the expected outputs and writes the brief. */
export async function prepareTask(sandboxes: Sandboxes, task: Task): Promise<PreparedTask> {
  const prepared = hasDriver(task) ? await prepareDriverTask(sandboxes, task) : prepareScriptTask(sandboxes, task);
  return task.kind === 'function' ? withFunctionScores(sandboxes, task, prepared) : prepared;
}

async function prepareDriverTask(sandboxes: Sandboxes, given: PortTask | DrivenFunctionTask): Promise<PreparedTask> {
  if (given.kind === 'port') startAuditThread();
  const task = given.kind === 'port' ? await withDocs(sandboxes, given) : given;
  const oracle = new Oracle(sandboxes, task);
  // The container that has seen the hidden cases ends here, before an agent can probe it.
  const expected = await expectedOutputs(oracle).finally(() => oracle.close());
  const examples = expected.visible.map(({ args, stdin, stdout }) => ({ args, stdin, stdout }));
  // Only checks share containers. A verdict gets fresh ones.
  const keeper = new SandboxKeeper(sandboxes);
  return {
    task,
    brief: briefOf(task, examples),
    examples,
    workspace: toolchainOf(task).images.workspace,
    oracle,
    check: (port) => withLoadedPort(keeper.sandboxes, task, port, (loaded) => checkPort(loaded, examples)),
    judge(port, onlyCase) {
      const wanted = narrowed(expected, onlyCase);
      return withLoadedPort(sandboxes, task, port, async (loaded) =>
        judgementOf(task, port, wanted, loaded, await loaded.run([...wanted.visible, ...wanted.hidden])),
      );
    },
    close() {
      oracle.close();
      keeper.close();
    },
  };
}
