import { filesOf } from '../../specs/files/folder.ts';
import { PYTHON_PATH } from './oracles.ts';
import { shellWord } from './recipe.ts';

/** The conda project's own installer as a Python package, so that the host needs no conda program. */
const INSTALLER = 'py-rattler==0.28.0';

const INSTALL = `import asyncio, os, sys
from rattler import VirtualPackage, install, solve

async def main():
    packages = await solve(["conda-forge"], sys.argv[2:], virtual_packages=VirtualPackage.detect())
    await install(packages, sys.argv[1], show_progress=False)

asyncio.run(main())
# The installer's threads can abort Python while it shuts down, after all the work is done, so that step is skipped.
os._exit(0)
`;

/** The `files` of a recipe that uses `condaInstall`. */
export const CONDA_FILES = filesOf({ 'install.py': INSTALL });

/** The lines of a script that replace a folder with packages from conda-forge, in an image made from `PYTHON_ORACLE`. */
export function condaInstall(folder: string, packages: string[]): string {
  return [
    `${PYTHON_PATH} -m pip install -q --no-cache-dir --target /tmp/conda ${INSTALLER}`,
    `rm -rf ${folder}`,
    `HOME=/tmp/conda PYTHONPATH=/tmp/conda /usr/bin/python3 install.py ${folder} ${packages.map(shellWord).join(' ')}`,
    `rm -rf /tmp/conda ${folder}/conda-meta`,
  ].join('\n');
}
