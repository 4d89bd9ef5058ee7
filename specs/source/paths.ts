import { posix } from 'node:path';
import { PORT_FOLDER } from '../brief.ts';
import type { Port } from '../port.ts';
import { PORT_ROOT } from './model.ts';

/** `absent` is any place in the port that holds no file, such as a folder. */
export type Location = { kind: 'file' | 'absent'; path: string } | { kind: 'outside' };

const MAX_LINKS = 40;
const MAX_PATH = 4096;

export function isWithin(folder: string, path: string): boolean {
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

/** Joins without normalising, since `..` after a link starts from the link's target. */
export function joined(folder: string, path: string): string {
  return path.startsWith('/') ? path : `${folder}/${path}`;
}

/** Where a path leads, absolute or from the port's root, following the port's links as the kernel would. */
export function locate({ files, links }: Port, path: string): Location {
  const nowhere = { kind: 'absent', path } as const;
  if (path.length > MAX_PATH) return nowhere;
  const pending = joined(PORT_ROOT, path).split('/').reverse();
  let here = '/';
  let followed = 0;
  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    const next = posix.join(here, name);
    const target = isWithin(PORT_ROOT, next) ? links.get(next.slice(PORT_ROOT.length + 1)) : undefined;
    if (target === undefined) here = next;
    else if ((followed += 1) > MAX_LINKS) return nowhere;
    else {
      if (target.startsWith('/')) here = '/';
      pending.push(...target.slice(0, MAX_PATH).split('/').reverse());
    }
  }
  // The workspace's path to the port means the port, though it leads nowhere in the judge.
  if (isWithin(PORT_FOLDER, here)) return { kind: 'absent', path: here };
  if (!isWithin(PORT_ROOT, here)) return { kind: 'outside' };
  const inside = here.slice(PORT_ROOT.length + 1) || '.';
  return { kind: files.has(inside) ? 'file' : 'absent', path: inside };
}

/** The real path of the file at `path`, if there is one. */
export function fileAt(port: Port, path: string): string | undefined {
  const location = locate(port, path);
  return location.kind === 'file' ? location.path : undefined;
}

/** The text of the file at `path`, without byte order mark. */
export function textAt(port: Port, path: string): string | undefined {
  const bytes = port.files.get(fileAt(port, path) ?? '');
  return bytes?.toString().replace(/^\uFEFF/, '');
}
