import { readFileSync } from 'node:fs';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import type { Execution } from '../../../images/sandbox/command.ts';
import { executeAll } from '../../../oracle/execute.ts';
import { conditionsEnv, RECORDING } from '../../../oracle/conditions.ts';
import {
  CANDIDATE_FILE,
  type CheckScript,
  MODULE_FILE,
  type Site,
  type TargetFunction,
} from '../../../specs/suite/function.ts';
import { siteIn, splice } from './splice.ts';
import { packagePath } from '../../../specs/package.ts';
import type { Port } from '../../../specs/port.ts';
import { portGraph } from '../../judge/audit/read-graph.ts';
import { identifiersOf } from './mask.ts';
import type { Input, Task } from '../../../specs/suite/task.ts';
import { caseResultOf } from '../../judge/case-result.ts';
import { JUDGE_FOLDER } from '../target.ts';
import type { LoadedPort } from '../../judge/load.ts';
import { buildCandidate, syntaxError } from './candidate.ts';
import { functionRecipe } from './images.ts';
import { stepExecutions } from './steps.ts';

const RUNNER = 'run_check.py';
const OUTPUT_FOLDER = '/output';

const PROGRAM = {
  argv: [PYTHON_PATH, `${JUDGE_FOLDER}/${RUNNER}`],
  env: { ...conditionsEnv(RECORDING), OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' },
};

/** Which steps follow the script's opening. The pickles go only where the tests do. */
export interface Sitting {
  task: Task;
  target: TargetFunction;
  check: CheckScript;
  steps: 'tests' | 'examples';
}

export interface ScriptTrial extends LoadedPort {
  /** Runs the opening and then each input's stdin, all in one process. */
  execute(steps: readonly Input[]): Promise<Execution[]>;
}

/** The project's own module gets the candidate too, since the original must be nowhere in the container. */
function projectModule({ name, site }: TargetFunction, candidate: Site): string {
  const names = JSON.stringify([...identifiersOf(candidate.text)]);
  const lending = `getattr(__import__("__main__"), "lend", lambda *_: None)(globals(), ${names})\n`;
  return splice(site, siteIn(lending + candidate.text, name) ?? candidate);
}

/** `withLoadedPort` for a check script. As upstream, it is not jailed: only the container holds it in. */
export async function withScriptTrial<T>(
  sandboxes: Sandboxes,
  { task, target, check, steps }: Sitting,
  port: Port,
  work: (loaded: ScriptTrial) => Promise<T>,
): Promise<T> {
  const hasEntry = port.files.has(CANDIDATE_FILE);
  const found = { graph: await portGraph(port, 'python'), violations: [], isSubmitted: hasEntry || !!port.refusal };
  const nothing = (): Promise<never[]> => Promise.resolve([]);
  const unrunnable = (log: string): Promise<T> =>
    work({ ...found, build: { log, diagnostics: log }, run: nothing, execute: nothing });
  if (!hasEntry) return unrunnable(port.refusal ?? '');

  const outputs = steps === 'tests' ? check.outputs : new Map<string, Buffer>();
  const outputsMb = [...outputs.values()].reduce((sum, { length }) => sum + (length + 4096) / 2 ** 20, 1);
  const folders = { [JUDGE_FOLDER]: { sizeMb: 16 }, [OUTPUT_FOLDER]: { sizeMb: outputsMb } };
  const options = { role: 'function', memoryMb: 2 * task.limits.memoryMb, folders };
  return sandboxes.use(functionRecipe(task, target), options, async (sandbox) => {
    let opening = '';
    const build = await buildCandidate(
      port,
      target.name,
      (text) => syntaxError(sandbox, text),
      (candidate) => {
        opening = splice(check.opening, candidate);
        return {
          [MODULE_FILE]: projectModule(target, candidate),
          [RUNNER]: readFileSync(packagePath('runner/targets/python', RUNNER)),
        };
      },
    );
    if (build.product === undefined) return unrunnable(build.log);
    await sandbox.put(JUDGE_FOLDER, build.product.files, { asRoot: true });
    await sandbox.put(OUTPUT_FOLDER, outputs, { asRoot: true });

    const running = { sandbox, cpu: sandboxes.cpu, program: PROGRAM, limits: task.limits };
    const execute: ScriptTrial['execute'] = async (inputs) => {
      const job = { opening, steps: inputs.map(({ stdin }) => stdin.toString()), echo: steps === 'examples' };
      const input = { args: [], stdin: Buffer.from(JSON.stringify(job)) };
      return (await executeAll(running, [input], (script) => stepExecutions(script, inputs.length))).flat();
    };
    const run: LoadedPort['run'] = async (cases) => {
      const executions = await execute(cases);
      return cases.map((entry, index) => caseResultOf(task, entry, executions[index] as Execution));
    };
    return work({ ...found, build, run, execute });
  });
}
