import { PYTHON_ORACLE, PYTHON_PATH } from '../../images/recipes/oracles.ts';
import { ORACLE_FOLDER, type Source } from './source.ts';

export const python: Source = {
  base: PYTHON_ORACLE,
  toolchainPackages: ['python3.13', 'libc6'],

  async build(sandbox, { driver }, sources) {
    const src = `${ORACLE_FOLDER}/src`;
    // Spares each case the compilation. A file that does not compile matters only if the driver imports it.
    if (sources.length > 0)
      await sandbox.run({ argv: [PYTHON_PATH, '-I', '-m', 'compileall', '-qq', src], asRoot: true });
    return { argv: [PYTHON_PATH, `${ORACLE_FOLDER}/${driver.name}`], env: { PYTHONPATH: src } };
  },
};
