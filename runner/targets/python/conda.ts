import { PYTHON_ORACLE, PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import type { Recipe } from '../../../images/recipes/recipe.ts';
import { filesOf } from '../../../specs/files/folder.ts';

/** The conda project's own installer as a Python package, so that the host needs no conda program. */
const INSTALLER = 'py-rattler==0.28.0';

const INSTALL = `import asyncio, sys
from rattler import VirtualPackage, install, solve

async def main():
    specs = [f"python={sys.argv[1]}", "pip"]
    packages = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
    await install(packages, "/opt/venv", show_progress=False)

asyncio.run(main())
`;

const recipes = new Map<string, Recipe>();

/** `PYTHON_ORACLE` with conda-forge's build of another Python at `PYTHON_PATH`. */
export function condaPython(version: string): Recipe {
  const recipe = recipes.get(version) ?? {
    name: `python-${version.replace('.', '-')}`,
    from: PYTHON_ORACLE,
    files: filesOf({ 'install.py': INSTALL }),
    script: [
      `${PYTHON_PATH} -m pip install -q --no-cache-dir --target /tmp/conda ${INSTALLER}`,
      'rm -rf /opt/venv',
      `HOME=/tmp/conda PYTHONPATH=/tmp/conda /usr/bin/python3 install.py ${version}`,
      'rm -rf /tmp/conda /opt/venv/conda-meta',
    ].join('\n'),
    toolchain: [PYTHON_PATH, '--version'],
  };
  recipes.set(version, recipe);
  return recipe;
}
