import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { byText } from '../digest.ts';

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

function visibleNames(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.') && name !== '__pycache__')
    .sort(byText);
}

export function subfolders(folder: string): string[] {
  return visibleNames(folder).filter((name) => isFolder(join(folder, name)));
}

/** All files below a trusted folder, but for dot files and Python's caches. A missing folder has none. */
export function readFolder(folder: string): Files {
  if (!isFolder(folder)) return new Map();
  return new Map(
    visibleNames(folder).flatMap((name): [string, Buffer][] => {
      const path = join(folder, name);
      return isFolder(path) ? [...under(name, readFolder(path))] : [[name, readFileSync(path)]];
    }),
  );
}

/** A hidden sibling of `path`, which readers pass over. */
function draftPath(path: string): string {
  return join(dirname(path), `.draft-${randomBytes(6).toString('hex')}-${basename(path).slice(0, 40)}`);
}

async function publish(path: string, write: (draft: string) => Promise<void>): Promise<void> {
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
  return publish(file, (draft) => writeFile(draft, data, { flush: true }));
}

/** Replaces a folder. Readers see the old one, none, or the new one, never a part. */
export async function writeFolderAtomically(folder: string, files: Files): Promise<void> {
  const old = draftPath(folder);
  await publish(folder, async (draft) => {
    await mkdir(draft);
    for (const [path, data] of files) {
      await mkdir(dirname(join(draft, path)), { recursive: true });
      await writeFile(join(draft, path), data, { flush: true });
    }
    if (existsSync(folder)) await rename(folder, old);
  });
  await rm(old, { recursive: true, force: true });
}
