import { filesOf } from '../../specs/files/folder.ts';
import type { Port } from '../../specs/port.ts';

/** File contents by path. A content of `-> target` makes a link. */
export type Sources = Record<string, string>;

export function inlinePort(sources: Sources, entry?: string): Port {
  const entries = Object.entries(sources);
  const links = entries.filter(([, text]) => text.startsWith('-> '));
  return {
    files: filesOf(Object.fromEntries(entries.filter((pair) => !links.includes(pair)))),
    links: new Map(links.map(([path, text]) => [path, text.slice(3)])),
    entry,
  };
}
