/**
 * The one rule for all that commands write: replace only what portjudge wrote, never write into a suite or over an
 * input, and compare real paths. Each check throws an `InputError`, and is meant to run before any work is done.
 */
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { sha256 } from '../digest.ts';
import { codeOf, InputError, isDiskFull } from '../errors.ts';
import { isPresent, isShellStream, readHead } from './bytes.ts';
import { type Files, isFile, isFolder, isNewOrEmpty, writeAtomically, writeFolderAtomically } from './folder.ts';

/** A folder that we may replace later holds this list of its files and their digests. */
const RECEIPT = '.portjudge-files.json';

/** Programs leave these behind without being asked, so they are no one's work. */
const LITTER = ['__pycache__', '.DS_Store'];

function refuse(file: string, message: string): never {
  throw new InputError([{ file, message }]);
}

/** The path with every link resolved, as far as it exists. */
export function realPath(path: string): string {
  const full = resolve(path);
  if (isShellStream(full)) return full;
  return existsSync(full) ? realpathSync(full) : join(realPath(dirname(full)), basename(full));
}

function isWithin(path: string, folder: string): boolean {
  return relative(folder, path).split(sep)[0] !== '..';
}

/** Permissions do not tell, because root passes them and a file system can be read-only. So this tries. */
function requireWritable(folder: string, given: string, flag: string): void {
  let nearest = resolve(folder);
  while (!isPresent(nearest)) nearest = dirname(nearest);
  const found = existsSync(nearest) ? 'a file' : 'a link that leads nowhere';
  if (!isFolder(nearest))
    refuse(nearest === resolve(given) ? given : nearest, `expected a folder for ${flag}, found ${found}`);
  try {
    rmdirSync(mkdtempSync(join(nearest, '.draft-')));
  } catch (error) {
    if (isDiskFull(error)) throw error;
    refuse(given, `cannot be written, because ${nearest} is read-only (${codeOf(error)}); choose another ${flag}`);
  }
}

/** A suite's reader passes over hidden folders, and takes any other for a library or a task. */
function suiteAround(path: string): string | undefined {
  const parent = dirname(path);
  if (parent === path || basename(path).startsWith('.')) return undefined;
  return /"source"\s*:/.test(headOf(join(parent, 'suite.json'))) ? parent : suiteAround(parent);
}

/** The start of a plain file. Anything else reads as empty. */
function headOf(file: string): string {
  return isFile(file) ? readHead(file, 4096).toString() : '';
}

export interface OutFolder {
  /** The folders and files that the command reads. None of them may lie in the folder. */
  reads?: (string | undefined)[];
  /** The folder may be a suite itself, because the command writes one. */
  isSuite?: boolean;
  mustBeEmpty?: boolean;
}

/** Checks the folder that `--out` names. It makes nothing. */
export function requireOutFolder(out: string, { reads = [], isSuite, mustBeEmpty }: OutFolder = {}): void {
  const real = realPath(out);
  const input = reads.find((path) => path !== undefined && isWithin(realPath(path), real));
  if (input !== undefined)
    refuse(out, `expected another folder for --out, since the command reads ${input} from this one`);
  if (mustBeEmpty && !isNewOrEmpty(out)) refuse(out, 'expected a new or empty folder for --out');
  const suite = suiteAround(isSuite ? real : join(real, 'content'));
  if (suite !== undefined)
    refuse(out, `lies in the suite ${suite}, which would take it for tasks; choose another --out`);
  requireWritable(out, out, '--out');
}

/** Checks a file that a flag names. It must be new, empty, a stream of the shell's, or start as `ours` does. */
export function requireOutFile(file: string, flag: string, ours: RegExp): void {
  if (isFolder(file)) refuse(file, `expected a file for ${flag}, found a folder`);
  if (isShellStream(file)) return;
  if (existsSync(file) && !isFile(file)) refuse(file, `expected a file for ${flag}, found a pipe or a device`);
  const head = headOf(file);
  if (head.trim() !== '' && !ours.test(head)) {
    refuse(file, `would be overwritten, and portjudge did not write it; remove it or choose another ${flag}`);
  }
  requireWritable(dirname(realPath(file)), file, flag);
}

/** Every file and link below a folder, hidden ones too. */
function pathsBelow(folder: string, prefix = ''): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true })
    .filter(({ name }) => !LITTER.includes(name) && !name.startsWith('.draft-'))
    .flatMap((entry) => (entry.isDirectory() ? pathsBelow(folder, `${prefix}${entry.name}/`) : [prefix + entry.name]));
}

function digestAt(file: string): string | undefined {
  return isFile(file) ? sha256(readFileSync(file)) : undefined;
}

/** The digests that the receipts below a folder promise, by path. A damaged receipt promises nothing. */
function receiptsAmong(folder: string, paths: string[]): Map<string, string> {
  const entries = paths
    .filter((path) => basename(path) === RECEIPT)
    .flatMap((path) => {
      try {
        const listed = JSON.parse(readFileSync(join(folder, path), 'utf8')) as Record<string, string>;
        return Object.entries(listed).map(([name, digest]) => [path.slice(0, -RECEIPT.length) + name, digest] as const);
      } catch {
        return [];
      }
    });
  return new Map(entries);
}

/**
 * Checks that replacing a folder loses no one's work: nothing was added to it or edited since we wrote it. Version
 * 0.1.0 left no receipt, so in a folder without one, the files whose paths match `released` are taken for ours.
 */
export function requireOurs(folder: string, released: RegExp): void {
  if (!isFolder(folder)) return isPresent(folder) ? refuse(folder, 'is in the way; choose another --out') : undefined;
  const paths = pathsBelow(folder);
  const promised = receiptsAmong(folder, paths);
  const isOurs = (path: string): boolean =>
    promised.has(path)
      ? promised.get(path) === digestAt(join(folder, path))
      : !paths.includes(RECEIPT) && released.test(path);
  const foreign = paths.find((path) => basename(path) !== RECEIPT && !isOurs(path));
  if (foreign !== undefined)
    refuse(folder, `holds work that would be lost (${foreign}); move it away or choose another --out`);
}

/** Records all that is in a folder as ours, for `requireOurs`. */
export function writeReceipt(folder: string): Promise<void> {
  const digests = pathsBelow(folder)
    .sort()
    .map((path) => [path, digestAt(join(folder, path))]);
  return writeAtomically(join(folder, RECEIPT), JSON.stringify(Object.fromEntries(digests)));
}

/** Writes a folder with its receipt, in place of one that `requireOurs` accepts. */
export async function replaceOurFolder(folder: string, files: Files, released: RegExp): Promise<void> {
  requireOurs(folder, released);
  const receipt = JSON.stringify(Object.fromEntries([...files].map(([path, data]) => [path, sha256(data)])));
  await writeFolderAtomically(realPath(folder), new Map(files).set(RECEIPT, Buffer.from(receipt)));
}
