import { PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import type { Sandbox } from '../../../images/sandboxes.ts';
import type { DriverTask } from '../../../specs/suite/task.ts';
import type { Program } from '../../execute.ts';
import { ORACLE_FOLDER } from '../source.ts';

export async function prepareDriver(sandbox: Sandbox, { driver }: DriverTask, sources: string[]): Promise<Program> {
  const src = `${ORACLE_FOLDER}/src`;
  // Compiling now spares each case the work. A file that does not compile matters only if the driver imports it.
  if (sources.length > 0)
    await sandbox.run({ argv: [PYTHON_PATH, '-I', '-m', 'compileall', '-qq', src], asRoot: true });
  return { argv: [PYTHON_PATH, `${ORACLE_FOLDER}/${driver.name}`], env: { PYTHONPATH: src } };
}
