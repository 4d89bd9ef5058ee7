import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { byText } from '../../../../specs/digest.ts';
import { InputError } from '../../../../specs/errors.ts';
import { isFolder, subfolders } from '../../../../specs/files/folder.ts';
import type { Suite, Task } from '../../../../specs/suite/task.ts';
import { TARGETS } from '../../../targets/registry.ts';

/** What a model's folder holds in RepoZero's output. */
const PORT_FOLDERS = ['packages', 'testfiles'];
const NOT_SEARCHED = [...PORT_FOLDERS, 'node_modules', 'target', 'dataset'];

/** From a checkout down to `C2Rust/CppLarge/output_large/<vendor>/<model>`. */
const SEARCH_DEPTH = 5;

const ENTRIES = Object.values(TARGETS).flatMap(({ entryFiles }) => entryFiles);

function childrenOf(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.') && !NOT_SEARCHED.includes(name))
      .sort(byText)
      .map((name) => join(folder, name))
      .filter(isFolder);
  } catch {
    // A folder that we may not read is not one that the user meant.
    return [];
  }
}

/** The topmost folders that pass the test, from `folder` itself down. */
function search(folder: string, isWanted: (folder: string) => boolean, depth: number): string[] {
  if (isWanted(folder)) return [folder];
  return depth === 0 ? [] : childrenOf(folder).flatMap((child) => search(child, isWanted, depth - 1));
}

/** Whether ports of the suite are at `<task id>/`. The suite itself has the same folders, and may well be there. */
export function hasOurLayout(folder: string, suite: Suite): boolean {
  const root = join(folder, suite.name);
  return !existsSync(join(root, 'suite.json')) && subfolders(suite.folder).some((name) => isFolder(join(root, name)));
}

function severalModels(file: string, models: string[]): InputError {
  const message = ['holds the ports of several models; give --submissions one of', ...models].join('\n  ');
  return new InputError([{ file, message }]);
}

/** The folder, at or below `folder`, in which a runner of RepoZero's left one model's ports of a suite. */
export function findModelFolder(folder: string, suite: Suite): string | undefined {
  const libraries = subfolders(suite.folder);
  const hasPorts = (candidate: string): boolean =>
    PORT_FOLDERS.some((name) => libraries.some((library) => isFolder(join(candidate, name, library))));
  const isInside = PORT_FOLDERS.includes(basename(resolve(folder)));
  const models = isInside ? [join(folder, '..')].filter(hasPorts) : search(folder, hasPorts, SEARCH_DEPTH);
  if (models.length > 1) throw severalModels(folder, models);
  const isOfficial = libraries.some((name) =>
    subfolders(join(suite.folder, name)).some((task) => /^test\d+$/.test(task)),
  );
  if (models.length === 0 || isOfficial) return models[0];
  const message = `holds ports of RepoZero's own tasks, which the suite ${suite.name} lacks; see \`portjudge import repozero\``;
  throw new InputError([{ file: folder, message }]);
}

/** One run must not join one model's JavaScript with another's Rust. */
export function rejectMixedModels(folder: string, found: (string | undefined)[]): void {
  const models = found.filter((model) => model !== undefined);
  if (new Set(models.map((model) => basename(resolve(model)))).size > 1) throw severalModels(folder, models);
}

/** For a folder without the task's suite: throws if the task's port is in sight, but some levels off. */
export function rejectWrongLevel(folder: string, { id, name, library }: Task): void {
  const isPort = (path: string): boolean => ENTRIES.some((entry) => existsSync(join(path, entry)));
  const tooDeep = [join(folder, library.name, name), join(folder, name), folder].filter(isPort);
  const upstream = [join(folder, library.name, `${name}_pkg`), join(folder, `${name}_pkg`)].filter(isFolder);
  const tooShallow = childrenOf(folder)
    .flatMap((child) => search(child, (above) => isPort(join(above, id)), 1))
    .map((above) => join(above, id));
  const [found] = [...tooDeep, ...upstream, ...tooShallow];
  if (found === undefined) return;
  const message = `is the wrong level for --submissions: expected a port at ${join(folder, id)}, found one at ${found}`;
  throw new InputError([{ file: folder, message }]);
}
