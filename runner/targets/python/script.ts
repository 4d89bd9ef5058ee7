import { readFileSync } from 'node:fs';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import { executeAll } from '../../../oracle/execute.ts';
import { conditionsEnv, RECORDING } from '../../../oracle/conditions.ts';
import { CANDIDATE_FILE, MODULE_FILE, type Site, type TargetFunction } from '../../../specs/suite/function.ts';
import { siteIn, splice } from './splice.ts';
import { packagePath } from '../../../specs/package.ts';
import type { Port } from '../../../specs/port.ts';
import { identifiersOf } from './mask.ts';
import type { ScriptTask } from '../../../specs/suite/task.ts';
import { PORT_ROOT } from '../graph.ts';
import type { Build, LoadedScript, ScriptSteps } from '../target.ts';
import { buildCandidate, syntaxError } from './candidate.ts';
import { functionRecipe } from './images.ts';
import { stepExecutions } from './steps.ts';

const RUNNER = 'run_check.py';
const OUTPUT_FOLDER = '/output';

const PROGRAM = {
  argv: [PYTHON_PATH, `${PORT_ROOT}/${RUNNER}`],
  env: { ...conditionsEnv(RECORDING), OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' },
};

/** Puts the candidate into the project's own module too, since the original must be nowhere in the container. */
function projectModule({ name, site }: TargetFunction, candidate: Site): string {
  const names = JSON.stringify([...identifiersOf(candidate.text)]);
  const lending = `getattr(__import__("__main__"), "lend", lambda *_: None)(globals(), ${names})\n`;
  return splice(site, siteIn(lending + candidate.text, name) ?? candidate);
}

/** As in RepoExec, a check script is not restricted: only its container holds it in. */
export async function withScript<T>(
  sandboxes: Sandboxes,
  task: ScriptTask,
  steps: ScriptSteps,
  port: Port,
  work: (script: LoadedScript) => Promise<T>,
): Promise<T> {
  const { function: target } = task;
  const { check } = target;
  const unrunnable = (build: Build): Promise<T> => work({ build, execute: () => Promise.resolve([]) });
  if (!port.files.has(CANDIDATE_FILE)) return unrunnable({ log: port.refusal ?? '', diagnostics: port.refusal ?? '' });

  // The pickles hold expected values, so they go only where the tests do.
  const outputs = steps === 'tests' ? check.outputs : new Map<string, Buffer>();
  const outputsMb = [...outputs.values()].reduce((sum, { length }) => sum + (length + 4096) / 2 ** 20, 1);
  const folders = { [PORT_ROOT]: { sizeMb: 16 }, [OUTPUT_FOLDER]: { sizeMb: outputsMb } };
  const options = { role: 'function', task: task.id, memoryMb: 2 * task.limits.memoryMb, folders };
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
    if (build.product === undefined) return unrunnable(build);
    await sandbox.put(PORT_ROOT, build.product.files, { asRoot: true });
    await sandbox.put(OUTPUT_FOLDER, outputs, { asRoot: true });

    const running = { sandbox, cpu: sandboxes.cpu, program: PROGRAM, limits: task.limits };
    const execute: LoadedScript['execute'] = async (inputs) => {
      const job = { opening, steps: inputs.map(({ stdin }) => stdin.toString()), echo: steps === 'examples' };
      const input = { args: [], stdin: Buffer.from(JSON.stringify(job)) };
      return (await executeAll(running, [input], (script) => stepExecutions(script, inputs.length))).flat();
    };
    return work({ build, execute });
  });
}
