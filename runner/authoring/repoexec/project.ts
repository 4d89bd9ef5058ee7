import { basename, join } from 'node:path';
import { type Files, isFolder, plainPaths, readPaths } from '../../../specs/files/folder.ts';
import { filledLines } from '../../../specs/files/text.ts';

/** What every check script imports. */
const CHECK_PACKAGES = ['numpy', 'pytest', 'timeout-decorator'];

/** A name, with extras, versions or a marker. Options, paths and addresses mean nothing in another machine's image. */
const REQUIREMENT = /^([A-Za-z0-9][\w.-]*)\s*(\[[\w, .-]*\])?\s*([<>=!~][^@]*|;.*)?$/;

/** The plain files below a folder that someone else made. No link is followed. */
export function plainFiles(folder: string): Files {
  const isWanted = (path: string): boolean => !basename(path).startsWith('.') && basename(path) !== '__pycache__';
  return readPaths(folder, isFolder(folder) ? plainPaths(folder, isWanted) : []);
}

function withoutPrefix(project: string): string {
  return project.replace(/^test-apps\//, '');
}

/** `projects` is a RepoExec checkout, or its `test-apps` folder. */
export function projectFolder(projects: string, project: string): string | undefined {
  return [join(projects, project), join(projects, withoutPrefix(project))].find(isFolder);
}

export function libraryName(project: string): string {
  return withoutPrefix(project).replaceAll('/', '+');
}

/** The packages of a project's `package.txt` and those of the check scripts, and the lines that pip cannot be given. */
export function requirementsOf(project: Files): { pip: string[]; skipped: string[] } {
  const lines = filledLines(project.get('package.txt')?.toString() ?? '')
    .map(({ text }) => text.replace(/(^|\s)#.*/, '').trim())
    .filter((text) => text !== '');
  const own = lines.filter((line) => REQUIREMENT.test(line));
  const names = own.map((line) => REQUIREMENT.exec(line)?.[1]?.toLowerCase().replace(/[_.]/g, '-'));
  return {
    pip: [...own, ...CHECK_PACKAGES.filter((name) => !names.includes(name))],
    skipped: lines.filter((line) => !own.includes(line)),
  };
}
