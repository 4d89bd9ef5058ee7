import { type Port, PORT_FOLDER } from '../../specs/port.ts';
import { PORT_ROOT } from './graph.ts';

/** `absent` is any place in the port that holds no file, such as a folder. */
export type Location = { kind: 'file' | 'absent'; path: string } | { kind: 'outside' };

/** A path is followed for this many names, counting those in its links, so that a loop of links ends. */
const MAX_NAMES = 256;

export function isWithin(folder: string, path: string): boolean {
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

/** Joins without normalising, since `..` after a link starts from the link's target. */
export function joined(folder: string, path: string): string {
  return path.startsWith('/') ? path : `${folder}/${path}`;
}

/** Where a path leads, absolute or from the port's root, following the port's links as the kernel would. */
export function locate({ files, links }: Port, path: string): Location {
  const namesIn = (text: string): string[] => text.split('/', MAX_NAMES + 1).reverse();
  const pending = namesIn(joined(PORT_ROOT, path));
  let here = '';
  for (let name = pending.pop(), taken = 1; name !== undefined; name = pending.pop(), taken += 1) {
    if (taken + pending.length > MAX_NAMES) return { kind: 'absent', path };
    if (name === '' || name === '.') continue;
    const next = name === '..' ? here.slice(0, Math.max(0, here.lastIndexOf('/'))) : `${here}/${name}`;
    const target = links.size > 0 && isWithin(PORT_ROOT, next) && links.get(next.slice(PORT_ROOT.length + 1));
    if (!target) here = next;
    else {
      if (target.startsWith('/')) here = '';
      pending.push(...namesIn(target));
    }
  }
  // A path into the workspace's `/task/port` is a slip and no escape, although the judge has no such folder.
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
