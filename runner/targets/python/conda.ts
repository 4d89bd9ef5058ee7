import { CONDA_FILES, condaInstall } from '../../../images/recipes/conda.ts';
import { PYTHON_ORACLE, PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import type { Recipe } from '../../../images/recipes/recipe.ts';

const recipes = new Map<string, Recipe>();

/** `PYTHON_ORACLE` with conda-forge's build of another Python at `PYTHON_PATH`. */
export function condaPython(version: string): Recipe {
  const recipe = recipes.get(version) ?? {
    name: `python-${version.replace('.', '-')}`,
    from: PYTHON_ORACLE,
    files: CONDA_FILES,
    script: condaInstall('/opt/venv', [`python=${version}`, 'pip']),
    toolchain: [PYTHON_PATH, '--version'],
  };
  recipes.set(version, recipe);
  return recipe;
}
