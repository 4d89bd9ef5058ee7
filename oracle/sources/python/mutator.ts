import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { PYTHON_ORACLE, PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import { describeExit, succeeded } from '../../../images/sandbox/command.ts';
import { LastingError } from '../../../specs/errors.ts';
import { under } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import type { DriverTask } from '../../../specs/suite/task.ts';
import type { LoadedProgram } from '../../execute.ts';
import { BuildFailure, type MutantRunner, type Mutator, readFromFolders } from '../../mutants/mutator.ts';
import { libraryRecipe } from '../library.ts';
import { ORACLE_FOLDER } from '../source.ts';
import { prepareDriver } from './build.ts';
import { forkCall, forkInput, putForkScripts } from './forks.ts';
import { pythonSyntax } from './syntax.ts';

const OVERLAY_FOLDER = `${ORACLE_FOLDER}/.site`;

/** One interpreter imports the library and then serves every job, since an import can take longer than many runs. */
async function start({ sandbox, cpu, program, limits }: LoadedProgram, { driver }: DriverTask): Promise<MutantRunner> {
  const [command, request] = forkCall({ driver, limits }, [], program.env);
  const server = sandbox.spawn({ ...command, limits: { stderrBytes: 4096 } });
  const stderr = text(server.stderr);
  const answers = createInterface(server.stdout)[Symbol.asyncIterator]();
  const inTurn = pLimit(1);
  const ask = <T>(line: Buffer | string): Promise<T> =>
    inTurn(() =>
      cpu.one(async () => {
        server.stdin.write(line);
        const answer = await answers.next();
        if (!answer.done) return JSON.parse(answer.value) as T;
        const exit = describeExit(await server.exit);
        throw new LastingError(`running the mutants failed (${exit}): ${(await stderr).trim().split('\n').at(-1)}`);
      }),
    );
  return {
    marksAtStart: await ask<string>(request),
    run: (jobs) => ask(`${JSON.stringify(jobs.map((job) => ({ ...job, inputs: job.inputs.map(forkInput) })))}\n`),
    async stop() {
      server.stdin.end();
      await server.exit;
    },
  };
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

  start,
};
