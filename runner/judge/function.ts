import { type Execution, succeeded } from '../../images/sandbox/command.ts';
import type { Sandboxes } from '../../images/sandboxes.ts';
import type { Example } from '../../specs/brief.ts';
import { LastingError } from '../../specs/errors.ts';
import { packageVersion } from '../../specs/package.ts';
import type { Port } from '../../specs/port.ts';
import { type FunctionTask, hasDriver, type ScriptTask } from '../../specs/suite/task.ts';
import { lastLine, plainText, shorten } from '../../specs/visible.ts';
import { FUNCTION_TARGET, toolchainOf } from '../targets/function-registry.ts';
import type { ScriptSteps } from '../targets/target.ts';
import { portGraph } from './audit/read-graph.ts';
import { caseResultOf } from './case-result.ts';
import { checkPort } from './check.ts';
import { explainViolation } from './explain.ts';
import type { LoadedPort } from './load.ts';
import type { PreparedTask } from './prepared.ts';
import { type Judgement, judgementOf, narrowed } from './score.ts';

/** A docstring's examples take only a moment, so they get less time than the tests. */
const EXAMPLE_SECONDS = 20;

/** Does for a check script what `withLoadedPort` does for a program: each step of the script counts as a case. */
async function withLoadedScript<T>(
  sandboxes: Sandboxes,
  task: ScriptTask,
  steps: ScriptSteps,
  port: Port,
  work: (loaded: LoadedPort) => Promise<T>,
): Promise<T> {
  const toolchain = toolchainOf(task);
  const graph = await portGraph(port, toolchain);
  const isSubmitted = port.refusal !== undefined || toolchain.hasEntry(port);
  return FUNCTION_TARGET.withScript(sandboxes, task, steps, port, (script) => {
    const run: LoadedPort['run'] = async (cases) => {
      const executions = await script.execute(cases);
      return cases
        .slice(0, executions.length)
        .map((entry, index) => caseResultOf(task, entry, executions[index] as Execution));
    };
    return work({ toolchain, graph, violations: [], isSubmitted, build: script.build, run });
  });
}

/** The docstring's examples on which the original gives the same result twice. They tell an agent of no test. */
async function steadyExamples(sandboxes: Sandboxes, task: ScriptTask): Promise<Example[]> {
  const { loads, docstring } = FUNCTION_TARGET.exampleSteps(task);
  const loading = { ...loads, stdout: Buffer.alloc(0) };
  if (docstring.length === 0) return [loading];
  return FUNCTION_TARGET.withScript(sandboxes, task, 'examples', FUNCTION_TARGET.originalPort(task), async (script) => {
    const [first, second] = [await script.execute(docstring), await script.execute(docstring)];
    const steady = docstring.flatMap((input, index) => {
      const [one, other] = [first[index], second[index]];
      const isSteady = one && other && succeeded(one) && one.stderr.length === 0 && one.stdout.equals(other.stdout);
      return isSteady ? [{ ...input, stdout: one.stdout }] : [];
    });
    return [loading, ...steady];
  });
}

/** Every test of a check script is scored, as in RepoExec, so none of them is visible. */
export function prepareScriptTask(sandboxes: Sandboxes, task: ScriptTask): PreparedTask {
  const hurried = {
    ...task,
    limits: { ...task.limits, cpuSeconds: Math.min(task.limits.cpuSeconds, EXAMPLE_SECONDS) },
  };
  const hidden = task.cases.map((test) => ({ ...test, stdout: FUNCTION_TARGET.passedOutput }));
  let examples: Example[] | undefined;
  return {
    task,
    brief: FUNCTION_TARGET.brief(task, []),
    examples: [],
    workspace: toolchainOf(task).images.workspace,
    async check(port) {
      const shown = (examples ??= await steadyExamples(sandboxes, hurried));
      return withLoadedScript(sandboxes, hurried, 'examples', port, (loaded) => checkPort(loaded, shown));
    },
    judge: (port, onlyCase) =>
      withLoadedScript(sandboxes, task, 'tests', port, async (loaded) => {
        // A test may rest on what the tests before it did, so the whole script runs even for one of them.
        const results = (await loaded.run(hidden)).filter((result) => (onlyCase ?? result.case.id) === result.case.id);
        return judgementOf(task, port, narrowed({ visible: [], hidden, dropped: [] }, onlyCase), loaded, results);
      }),
    close: () => undefined,
  };
}

function faultOf({ score, failures: [failure], buildLog }: Judgement): string {
  const shownEnd = (text: string): string => shorten(plainText(lastLine(text)), 300);
  if (score.violations[0]) return `it ${explainViolation(score.violations[0])}`;
  if (score.verdict === 'build-error') return shownEnd(buildLog);
  if (failure === undefined) return '';
  const lastWords = shownEnd(Buffer.from(failure.stderrBase64, 'base64').toString());
  return `${failure.verdict} at line ${failure.line} of its tests${lastWords && `: ${lastWords}`}`;
}

/** Judges the original function once as if it were a candidate. If it fails, the task is broken and no agent is blamed. */
async function verifyOriginal(sandboxes: Sandboxes, task: FunctionTask, prepared: PreparedTask): Promise<void> {
  const dependsOn = [packageVersion(), (await sandboxes.image(prepared.workspace)).id, task.digest];
  // A failure is not cached, since a loaded machine may have caused it.
  await sandboxes.cache.obtain('originals', dependsOn, async () => {
    const fault = faultOf(await prepared.judge(FUNCTION_TARGET.originalPort(task)));
    if (fault !== '') throw new LastingError(`the task is broken: its original fails its own check (${fault})`);
    const isIdle =
      hasDriver(task) && (await prepared.judge(FUNCTION_TARGET.exitingPort(task))).score.verdict === 'pass';
    if (isIdle) throw new LastingError('the task is broken: its driver prints the same if the function exits at once');
    return Buffer.alloc(0);
  });
}

/** Makes sure that a function task is sound, and adds to its scores what only such a task has. */
export async function withFunctionScores(
  sandboxes: Sandboxes,
  task: FunctionTask,
  prepared: PreparedTask,
): Promise<PreparedTask> {
  await verifyOriginal(sandboxes, task, prepared);
  return {
    ...prepared,
    async judge(port, onlyCase) {
      const judgement = await prepared.judge(port, onlyCase);
      const dependencyInvocationRate = FUNCTION_TARGET.dependencyInvocationRate(task, port);
      return { ...judgement, score: { ...judgement.score, dependencyInvocationRate } };
    },
  };
}
