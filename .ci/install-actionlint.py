"""Installs conda-forge's build of actionlint in the given folder. Debian has none, and its makers publish no package."""

import asyncio
import os
import sys

from rattler import VirtualPackage, install, solve


async def main() -> None:
    packages = await solve(["conda-forge"], ["actionlint==1.7.12"], virtual_packages=VirtualPackage.detect())
    await install(packages, os.path.abspath(sys.argv[1]), show_progress=False)


asyncio.run(main())
# The installer's threads can abort Python while it shuts down, after all the work is done, so that step is skipped.
os._exit(0)
