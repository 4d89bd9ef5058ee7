import { existsSync, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { SOURCES } from '../../../oracle/sources/registry.ts';
import { BESIDE_LIBRARY, filesWhere, type Forger, type Origin } from '../../../oracle/survey/forger.ts';
import type { Documentation, Surveyed } from '../../../oracle/survey/survey.ts';
import { LastingError } from '../../../specs/errors.ts';
import { type Files, plainPaths, readPaths } from '../../../specs/files/folder.ts';
import type { LibraryReport } from '../../../specs/formats/forge.ts';
import { gitAddress } from './origins.ts';

const MAX_MEGABYTES = 64;
const CLONE_MS = 600_000;
const GENERATED = /^(\..*|__pycache__|node_modules|build|dist|.*\.egg-info|.*\.(o|a|so|pyc))$/;

export interface Tree {
  files: Files;
  /** What was checked out, if it came from git. */
  commit?: string;
}

/** Links are not followed: in a stranger's repository one could name any file of this machine. */
function readTree(root: string): Files {
  const isForeign = (path: string) => ['pyvenv.cfg', 'forge.json'].some((mark) => existsSync(join(root, path, mark)));
  const paths = plainPaths(root, (path) => !GENERATED.test(basename(path)) && !isForeign(path));
  if (paths.reduce((sum, path) => sum + statSync(join(root, path)).size, 0) > MAX_MEGABYTES * 2 ** 20) {
    throw new LastingError(`it holds more than ${MAX_MEGABYTES} MB; name the folder with the library's code`);
  }
  return readPaths(root, paths);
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

export const FORGERS = Object.values(SOURCES).flatMap(({ forge }) => forge ?? []);

/** A project file decides, as in a Python package with C extensions. Otherwise the language with the most code does. */
export function forgerOf(files: Files): Forger {
  const code = [...files].filter(([path]) => !BESIDE_LIBRARY.test(path));
  const bytesOf = ({ endings }: Forger): number =>
    code.reduce((sum, [path, data]) => sum + (endings.some((ending) => path.endsWith(ending)) ? data.length : 0), 0);
  const present = FORGERS.filter((forger) => bytesOf(forger) > 0).sort((a, b) => bytesOf(b) - bytesOf(a));
  const forger = present.find(({ projectFiles }) => projectFiles.some((name) => files.has(name))) ?? present[0];
  if (forger) return forger;
  const endings = FORGERS.flatMap((each) => each.endings);
  throw new LastingError(
    `it has no ${endings.slice(0, -1).join(', ')} or ${endings.at(-1)} file outside its tests and examples`,
  );
}

const README = /^readme(\.(md|markdown|rst|txt))?$/i;
const PAGE = /^docs?\/.*\.(md|rst)$/;

/** Adds the README and the pages of a source tree to what its survey found. They are kept in `src/`. */
export function withTreeDocs(surveyed: Surveyed, tree: Files): Surveyed {
  const filled = (pattern: RegExp): Files =>
    filesWhere(tree, (path) => pattern.test(path) && tree.get(path)?.toString().trim() !== '');
  const adding = ({ named, files }: Documentation, more: Files): Documentation => {
    const globs = [...more.keys()].map((path) => path.replace(/[*?[]/g, '[$&]'));
    const src = [...globs, ...(named.src ?? [])];
    return { named: { ...named, ...(src.length > 0 && { src }) }, files: new Map([...(files ?? []), ...more]) };
  };
  const { short, whole } = surveyed.docs;
  const docs = {
    short: adding(short, filled(README)),
    whole: adding(whole, new Map([...filled(README), ...filled(PAGE)])),
  };
  return { ...surveyed, docs };
}

export interface Fetched {
  start: LibraryReport;
  /** Absent if the library's files could not be had. `survey` then throws the reason. */
  forger?: Forger;
  survey: (sandboxes: Sandboxes) => Promise<Surveyed>;
}

/** A suite gets published, so it names neither a path of this machine nor a password in a URL. */
function publicName({ kind, value, name }: Origin): string {
  if (kind !== 'source') return `${kind} ${value}`;
  return `source ${gitAddress(value) && !value.includes('file://') ? value.replace(/\/\/[^/]*@/, '//') : name}`;
}

/** Does as much as needs no container, which is enough to know the library's language. */
export async function fetchLibrary(origin: Origin, signal?: AbortSignal): Promise<Fetched> {
  const start = { name: origin.name, origin: publicName(origin), problems: [], functions: [] };
  const packaged = FORGERS.find(({ packages }) => packages === origin.kind);
  if (packaged) return { start, forger: packaged, survey: (sandboxes) => packaged.surveyPackage(sandboxes, origin) };
  try {
    const { files, commit } = await fetchTree(origin.value, signal);
    const forger = forgerOf(files);
    return {
      start: { ...start, commit },
      forger,
      survey: async (sandboxes) => withTreeDocs(await forger.surveyTree(sandboxes, origin, files), files),
    };
  } catch (error) {
    if (error instanceof LastingError) return { start, survey: () => Promise.reject(error) };
    throw error;
  }
}
