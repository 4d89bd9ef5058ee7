import { PYTHON_ORACLE } from '../../../images/recipes/oracles.ts';
import { libraryRecipe } from '../library.ts';
import type { Source } from '../source.ts';
import { prepareDriver } from './build.ts';
import { coveragePy } from './coverage.ts';
import { pythonForger } from './forge/forge.ts';
import { runInForks } from './forks.ts';
import { pythonMutator } from './mutator.ts';

export const python: Source = {
  base: PYTHON_ORACLE,
  toolchainPackages: ['python3.13', 'libc6'],
  build: prepareDriver,
  runInForks,
  coverage: coveragePy,
  mutator: pythonMutator,
  tierLines: { medium: 70, hard: 200 },
  generatorImage: (library) => libraryRecipe(PYTHON_ORACLE, library),
  forge: pythonForger,
};
