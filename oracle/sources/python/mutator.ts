import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { PYTHON_ORACLE, PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import { succeeded } from '../../../images/sandbox/command.ts';
import { under } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import { BuildFailure, type MutantJob, type Mutator, readFromFolders } from '../../mutants/mutator.ts';
import { startServer } from '../../mutants/server.ts';
import { libraryRecipe, ORACLE_FOLDER } from '../library.ts';
import { prepareDriver } from './build.ts';
import { forkCall, forkInput, putForkScripts } from './forks.ts';
import { pythonSyntax } from './syntax.ts';

const OVERLAY_FOLDER = `${ORACLE_FOLDER}/.site`;

function encode(jobs: MutantJob[]): Buffer {
  return Buffer.from(`${JSON.stringify(jobs.map((job) => ({ ...job, inputs: job.inputs.map(forkInput) })))}\n`);
}

export const pythonMutator: Mutator = {
  syntax: pythonSyntax,
  recipe: (library) => libraryRecipe(PYTHON_ORACLE, library),

  async read({ sandbox }, names) {
    const path = await sandbox.expect({ argv: [PYTHON_PATH, '-I', '-c', 'import sys; print(*sys.path, sep="\\n")'] });
    return readFromFolders(sandbox, names, [`${ORACLE_FOLDER}/src`, ...path.toString().trim().split('\n')]);
  },

  async build(place, changed, kind) {
    const { sandbox } = place;
    const program = await prepareDriver(place);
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

  start: (loaded, { driver }) =>
    startServer(loaded, forkCall({ driver, limits: loaded.limits }, [], loaded.program.env), encode),
};
