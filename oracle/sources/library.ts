import { pipInstall, PYTHON_PATH } from '../../images/recipes/oracles.ts';
import { aptInstall, imageName, type Recipe } from '../../images/recipes/recipe.ts';
import type { Sandbox, Sandboxes } from '../../images/sandboxes.ts';
import { type Files, under } from '../../specs/files/folder.ts';
import type { DriverTask, Library } from '../../specs/suite/task.ts';

/** Holds the driver, and the library's `src/` below it. Read-only to the driver. */
export const ORACLE_FOLDER = '/task';

/** Lists what installing the library added to the image, as lines of name and version. */
const ADDED_PACKAGES = '/opt/added-packages';

/** apt has two formats for its list of mirrors. */
export const ENABLE_SOURCES = `for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
  [ ! -f "$list" ] || sed -i -e 's/^Types: deb$/Types: deb deb-src/' -e '/^deb /{p;s/^deb /deb-src /}' "$list"
done`;

/** The base image with a library's pinned packages in it. */
export function libraryRecipe(
  base: Recipe,
  { name, apt = [], pip = [] }: Pick<Library, 'name' | 'apt' | 'pip'>,
): Recipe {
  if (apt.length + pip.length === 0) return base;
  const fromApt = [
    'dpkg-query -W >before',
    aptInstall(apt),
    `dpkg-query -W | grep -vxFf before >>${ADDED_PACKAGES} || true`,
  ];
  const fromPip = [pipInstall(pip), `${PYTHON_PATH} -m pip freeze | sed 's/==/ /' >>${ADDED_PACKAGES}`];
  const script = [...(apt.length > 0 ? fromApt : []), ...(pip.length > 0 ? fromPip : [])].join('\n');
  return { name: `library-${imageName(name)}`, from: base, script, toolchain: base.toolchain };
}

/** The version of each package that the library brought, and of the named Debian packages. */
export async function resolvedPackages(sandbox: Sandbox, named: string[]): Promise<Record<string, string>> {
  const script = `dpkg-query -W "$@"; [ ! -e ${ADDED_PACKAGES} ] || cat ${ADDED_PACKAGES}`;
  const listing = await sandbox.expect({ argv: ['sh', '-c', script, 'sh', ...named] });
  const rows = listing.toString().matchAll(/^([^\s:]+)\S*\s+(.+)$/gm);
  return Object.fromEntries([...rows].map(([, name = '', version = '']) => [name, version]));
}

/** A sandbox with the driver and `src/` in place. */
export interface LibrarySandbox {
  sandboxes: Sandboxes;
  sandbox: Sandbox;
  task: DriverTask;
  /** The files of `src/`, by their paths from the driver's folder. */
  sources: string[];
}

export async function putLibrary(
  sandboxes: Sandboxes,
  sandbox: Sandbox,
  task: DriverTask,
  src: Files,
): Promise<LibrarySandbox> {
  const sources = under('src', src);
  await sandbox.put(ORACLE_FOLDER, new Map([...sources, [task.driver.name, task.driver.code]]), { asRoot: true });
  return { sandboxes, sandbox, task, sources: [...sources.keys()] };
}
