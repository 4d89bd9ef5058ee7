import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { digestOf, sha256 } from '../../specs/digest.ts';
import { isFolder, plainPaths } from '../../specs/files/folder.ts';
import { packagePath } from '../../specs/package.ts';

/** The folders whose code can change a verdict. The supervisor is among them because a queue cannot compare image ids. */
const JUDGING_FOLDERS = ['specs', 'images/sandbox', 'images/supervisor', 'oracle', 'runner/targets', 'runner/judge'];

/**
 * The compiled code and the other files that it reads, which are the same in a checkout and in an installed package.
 * A checkout's `dist` may hold leftovers of source files that were deleted, and those do not count.
 */
function filesBelow(root: string, folder: string): string[] {
  const pathsIn = (found: string): string[] =>
    (isFolder(join(root, found)) ? plainPaths(root, undefined, `${found}/`) : []).filter(
      (path) => !/^\.|\.pyc$/.test(basename(path)),
    );
  const [sources, compiled] = [pathsIn(folder), pathsIn(`dist/${folder}`)];
  const current = new Set(
    sources.filter((path) => path.endsWith('.ts')).map((path) => join('dist', path.replace(/ts$/, 'js'))),
  );
  const code = compiled.filter((path) => path.endsWith('.js') && (current.size === 0 || current.has(path)));
  return [...code, ...sources.filter((path) => !path.endsWith('.ts'))];
}

export function digestOfJudgeAt(root: string): string {
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { dependencies: unknown };
  const files = JUDGING_FOLDERS.flatMap((folder) => filesBelow(root, folder));
  return digestOf([dependencies, new Map(files.map((file) => [file, sha256(readFileSync(join(root, file)))]))]);
}

let digest: string | undefined;

/** The digest of the judge's own code and of the libraries that it names. A verdict from other code is stale. */
export function judgeCodeDigest(): string {
  return (digest ??= digestOfJudgeAt(packagePath()));
}
