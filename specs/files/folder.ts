import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { byText, sha256 } from '../digest.ts';
import { codeOf, type Fault, InputError } from '../errors.ts';
import { readBytes } from './bytes.ts';

/** File contents by relative path, with `/` between names. */
export type Files = ReadonlyMap<string, Buffer>;

export function filesOf(contents: Record<string, Buffer | string>): Files {
  return new Map(Object.entries(contents).map(([path, data]) => [path, Buffer.from(data)]));
}

export function under(folder: string, files: Files): Files {
  return new Map([...files].map(([path, data]) => [`${folder}/${path}`, data]));
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Whether a folder can be made at this path, or is there and empty. */
export function isNewOrEmpty(path: string): boolean {
  return !existsSync(path) || (isFolder(path) && readdirSync(path).length === 0);
}

/** The plain files below a folder, by their paths from it. No link is followed, and no folder that is not wanted. */
export function plainPaths(root: string, isWanted: (path: string) => boolean = () => true, prefix = ''): string[] {
  const entries = readdirSync(join(root, prefix), { withFileTypes: true }).sort((a, b) => byText(a.name, b.name));
  return entries.flatMap((entry) => {
    const path = prefix + entry.name;
    if (!isWanted(path)) return [];
    return entry.isDirectory() ? plainPaths(root, isWanted, `${path}/`) : entry.isFile() ? [path] : [];
  });
}

export function readPaths(root: string, paths: string[]): Files {
  return new Map(paths.map((path) => [path, readFileSync(join(root, path))]));
}

function visibleNames(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.') && name !== '__pycache__')
    .sort(byText);
}

export function subfolders(folder: string): string[] {
  return visibleNames(folder).filter((name) => isFolder(join(folder, name)));
}

/** A link that leads nowhere may stand for a library or a task, so passing over it would change a score in silence. */
export function danglingLinks(folder: string): Fault[] {
  return visibleNames(folder)
    .filter((name) => !existsSync(join(folder, name)))
    .map((name) => ({ file: join(folder, name), message: 'is a link that leads nowhere' }));
}

/** All files below a trusted folder, but for dot files and Python's caches. A missing folder has none. */
export function readFolder(folder: string, above: string[] = []): Files {
  if (!isFolder(folder)) return new Map();
  const real = realpathSync(folder);
  if (above.includes(real)) throw new InputError([{ file: folder, message: 'is a link to a folder that holds it' }]);
  return new Map(
    visibleNames(folder).flatMap((name): [string, Buffer][] => {
      const path = join(folder, name);
      return isFolder(path) ? [...under(name, readFolder(path, [...above, real]))] : [[name, readBytes(path)]];
    }),
  );
}

const draftPrefix = (): string => `.draft-${sha256(hostname()).slice(0, 6)}-`;

/** A hidden sibling of `path`, which readers pass over. Its name tells which host and process are writing it. */
export function draftPath(path: string): string {
  const name = `${draftPrefix()}${process.pid}-${randomBytes(4).toString('hex')}-${basename(path).slice(0, 40)}`;
  return join(dirname(path), name);
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** Removes the drafts that killed commands left in a folder, and `depth` levels below it. */
export function removeStaleDrafts(folder: string, depth = 0): void {
  if (!isFolder(folder)) return;
  const prefix = draftPrefix();
  for (const name of readdirSync(folder)) {
    const isStale = name.startsWith(prefix) && hasEnded(parseInt(name.slice(prefix.length)));
    if (isStale) rmSync(join(folder, name), { recursive: true, force: true });
    else if (depth > 0 && !name.startsWith('.')) removeStaleDrafts(join(folder, name), depth - 1);
  }
}

/** Has `write` make a draft, which then takes the place of `path`. */
export async function writeByDraft(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  const draft = draftPath(path);
  await mkdir(dirname(path), { recursive: true });
  try {
    await write(draft);
    await rename(draft, path);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/** Readers see the old file or the new one, never a part. */
export function writeAtomically(file: string, data: Buffer | string): Promise<void> {
  return writeByDraft(file, (draft) => writeFile(draft, data, { flush: true }));
}

/** Replaces a folder. Readers see the old one, none, or the new one, never a part. */
export async function writeFolderAtomically(folder: string, files: Files): Promise<void> {
  const old = draftPath(folder);
  await writeByDraft(folder, async (draft) => {
    await mkdir(draft);
    for (const [path, data] of files) {
      await mkdir(dirname(join(draft, path)), { recursive: true });
      await writeFile(join(draft, path), data, { flush: true });
    }
    if (existsSync(folder)) await rename(folder, old);
  });
  await rm(old, { recursive: true, force: true });
}
