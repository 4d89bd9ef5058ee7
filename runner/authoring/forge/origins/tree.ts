import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { byText } from '../../../../specs/digest.ts';
import { LastingError } from '../../../../specs/errors.ts';
import type { Files } from '../../../../specs/files/folder.ts';
import { gitAddress } from './origin.ts';

const MAX_MEGABYTES = 64;
const CLONE_MS = 600_000;
const GENERATED = /^(\..*|__pycache__|node_modules|build|dist|.*\.egg-info|.*\.(o|a|so|pyc))$/;

/** Files that come with a library, but are no part of what its users call. */
export const BESIDE_LIBRARY =
  /(^|\/)(tests?|testing|examples?|samples?|demos?|docs?|bench(marks?)?|fuzz\w*|debian)\/|(^|\/)(test_[^/]*|[^/]*_test|tests?|setup|conftest|noxfile)\.(c|py)$/;

export const LICENCE = /^(licen[cs]e|copying|notice)[^/]*$/i;

export interface Tree {
  files: Files;
  /** What was checked out, if it came from git. */
  commit?: string;
}

/** Links are not followed: in a stranger's repository one could name any file of this machine. */
function pathsIn(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !GENERATED.test(name))
    .sort((a, b) => byText(a.name, b.name))
    .flatMap((entry) => {
      const path = folder + entry.name;
      if (!entry.isDirectory()) return entry.isFile() ? [path] : [];
      const isForeign = ['pyvenv.cfg', 'forge.json'].some((mark) => existsSync(join(root, path, mark)));
      return isForeign ? [] : pathsIn(root, `${path}/`);
    });
}

function readTree(root: string): Files {
  const paths = pathsIn(root);
  if (paths.reduce((sum, path) => sum + statSync(join(root, path)).size, 0) > MAX_MEGABYTES * 2 ** 20) {
    throw new LastingError(`it holds more than ${MAX_MEGABYTES} MB; name the folder with the library's code`);
  }
  return new Map(paths.map((path) => [path, readFileSync(join(root, path))]));
}

async function git(cwd: string, args: string[], cancelSignal?: AbortSignal): Promise<string> {
  const env = { GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '1' };
  const options = { cwd, env, cancelSignal, timeout: CLONE_MS, reject: false, stdin: 'ignore' } as const;
  const run = await execa('git', ['-c', 'core.hooksPath=/dev/null', ...args], options);
  cancelSignal?.throwIfAborted();
  if (!run.failed) return run.stdout;
  throw new LastingError(`git ${args[0]} failed: ${run.stderr?.trim().split('\n')[0] || run.shortMessage}`);
}

/** The files of a folder or of a git URL. Nothing of theirs runs here. */
export async function fetchTree(value: string, signal?: AbortSignal): Promise<Tree> {
  const address = gitAddress(value);
  if (address === undefined) return { files: readTree(value) };
  const folder = await mkdtemp(join(tmpdir(), 'portjudge-clone-'));
  try {
    const { url, revision } = address;
    await git(folder, ['clone', '--quiet', ...(revision ? [] : ['--depth=1']), '--', url, '.'], signal);
    if (revision?.startsWith('-')) throw new LastingError(`expected a branch, tag or commit, found "${revision}"`);
    if (revision) await git(folder, ['checkout', '--quiet', revision, '--'], signal);
    return { files: readTree(folder), commit: await git(folder, ['rev-parse', 'HEAD'], signal) };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function filesWhere(files: Files, isWanted: (path: string) => boolean): Files {
  return new Map([...files].filter(([path]) => isWanted(path)));
}

/** A Python package with C extensions is Python, but a C library with a few scripts is C. */
export function languageOf(files: Files): 'python' | 'c' {
  const paths = [...files.keys()].filter((path) => !BESIDE_LIBRARY.test(path));
  const bytesOf = (pattern: RegExp): number =>
    paths.reduce((sum, path) => sum + (pattern.test(path) ? (files.get(path)?.length ?? 0) : 0), 0);
  const [python, c] = [bytesOf(/\.py$/), bytesOf(/\.[ch]$/)];
  if (python + c === 0) throw new LastingError('it has no .py, .c or .h file outside its tests and examples');
  const isPackage = python > 0 && (files.has('setup.py') || files.has('pyproject.toml'));
  return isPackage || python > c ? 'python' : 'c';
}
