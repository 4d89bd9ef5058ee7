import { PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import type { Program } from '../../execute.ts';
import { type LibrarySandbox, ORACLE_FOLDER } from '../library.ts';

export async function prepareDriver({ sandbox, task: { driver }, sources }: LibrarySandbox): Promise<Program> {
  const src = `${ORACLE_FOLDER}/src`;
  // Compiling now spares each case the work. A file that does not compile matters only if the driver imports it.
  if (sources.length > 0)
    await sandbox.run({ argv: [PYTHON_PATH, '-I', '-m', 'compileall', '-qq', src], asRoot: true });
  return { argv: [PYTHON_PATH, `${ORACLE_FOLDER}/${driver.name}`], env: { PYTHONPATH: src } };
}
