import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { PYTHON_ORACLE, PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import { describeExit, succeeded } from '../../../images/sandbox/command.ts';
import { LastingError } from '../../../specs/errors.ts';
import { under } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import type { DriverTask } from '../../../specs/suite/task.ts';
import type { LoadedProgram } from '../../execute.ts';
import { BuildFailure, type MutantJob, type MutantRun, type Mutator, readFromFolders } from '../../mutants/mutator.ts';
import { libraryRecipe } from '../library.ts';
import { ORACLE_FOLDER } from '../source.ts';
import { prepareDriver } from './build.ts';
import { forkAnswers, forkCall, putForkScripts } from './forks.ts';
import { pythonSyntax } from './syntax.ts';

const OVERLAY_FOLDER = `${ORACLE_FOLDER}/.site`;

async function runJobs(
  { sandbox, cpu, program, limits }: LoadedProgram,
  { driver }: DriverTask,
  jobs: MutantJob[],
): Promise<{ marksAtStart: string; runs: MutantRun[][] }> {
  const inputs = jobs.flatMap((job) => job.inputs);
  const request = jobs.map((job) => ({
    on: job.on,
    steps: job.inputs.map(({ cpuSeconds, expected }) => ({ cpuSeconds, expected })),
  }));
  const run = await cpu.one(() => sandbox.run(...forkCall({ driver, limits }, inputs, program.env, { jobs: request })));
  if (!succeeded(run)) {
    throw new LastingError(
      `running the mutants failed (${describeExit(run)}): ${run.stderr.toString().trim().split('\n').at(-1)}`,
    );
  }
  const [marksAtStart, ...runs] = forkAnswers<unknown>(run.stdout) as [string, ...MutantRun[][]];
  return { marksAtStart, runs };
}

export const pythonMutator: Mutator = {
  syntax: pythonSyntax,
  recipe: (library) => libraryRecipe(PYTHON_ORACLE, library),

  async read({ sandbox }, names) {
    const path = await sandbox.expect({ argv: [PYTHON_PATH, '-I', '-c', 'import sys; print(*sys.path, sep="\\n")'] });
    return readFromFolders(sandbox, names, [`${ORACLE_FOLDER}/src`, ...path.toString().trim().split('\n')]);
  },

  async build({ sandbox, task, sources }, changed, kind) {
    const program = await prepareDriver(sandbox, task, sources);
    const overlay = readFileSync(packagePath('oracle/sources/python/overlay.py'));
    await sandbox.expect({ argv: ['rm', '-rf', OVERLAY_FOLDER], asRoot: true });
    const files = new Map([['sitecustomize.py', overlay], ...under('source', changed)]);
    await sandbox.put(ORACLE_FOLDER, under(posix.basename(OVERLAY_FOLDER), files), { asRoot: true });
    const argv = [PYTHON_PATH, '-P', '-W', 'ignore', `${OVERLAY_FOLDER}/sitecustomize.py`];
    const run = await sandbox.run({ argv, env: program.env, asRoot: true, limits: { stderrBytes: 4096 } });
    if (!succeeded(run)) throw new BuildFailure(`${run.stdout.toString()}${run.stderr.toString()}`);
    if (kind !== 'plain') await putForkScripts(sandbox, 'switches.py');
    return { ...program, env: { PYTHONPATH: `${OVERLAY_FOLDER}:${program.env?.PYTHONPATH}` } };
  },

  marksAtStart: async (loaded, task) => (await runJobs(loaded, task, [])).marksAtStart,
  run: async (loaded, task, jobs) => (await runJobs(loaded, task, jobs)).runs,
};
