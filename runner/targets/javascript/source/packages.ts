import { posix } from 'node:path';
import jsonc from 'jsonc-parser';
import type { Port } from '../../../../specs/port.ts';
import { lineFinder } from '../../lines.ts';
import type { Named } from '../../graph.ts';
import { textAt } from '../../paths.ts';
import { type Table, tableOf } from '../../table.ts';

export interface Manifest {
  file: string;
  text: string;
  /** `undefined` if the text is not JSON. */
  fields?: Table;
}

const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];

/** The `package.json` files of a port, each read once and only when asked for. */
export class Manifests {
  readonly #port: Port;
  readonly #byFolder = new Map<string, Manifest | undefined>();

  constructor(port: Port) {
    this.#port = port;
  }

  in(folder: string): Manifest | undefined {
    if (!this.#byFolder.has(folder)) this.#byFolder.set(folder, this.#read(posix.join(folder, 'package.json')));
    return this.#byFolder.get(folder);
  }

  /** The nearest one above a file. */
  governing(file: string): Manifest | undefined {
    const folder = posix.dirname(file);
    return this.in(folder) ?? (folder === '.' ? undefined : this.governing(folder));
  }

  /** Those that were asked for. */
  consulted(): Manifest[] {
    return [...this.#byFolder.values()].filter((manifest) => manifest !== undefined);
  }

  #read(file: string): Manifest | undefined {
    const text = textAt(this.#port, file);
    if (text === undefined) return undefined;
    try {
      return { file, text, fields: tableOf(JSON.parse(text)) };
    } catch {
      return { file, text };
    }
  }
}

export function declaredIn({ file, text, fields }: Manifest): Named[] {
  const keys = DEPENDENCY_FIELDS.flatMap((field) => Object.keys(tableOf(fields?.[field])).map((name) => [field, name]));
  const offsets = new Map<string, number>();
  try {
    jsonc.visit(text, {
      onObjectProperty(name, offset, _length, _line, _column, path) {
        offsets.set([...path().slice(0, 2), name].join('\0'), offset);
      },
    });
  } catch {
    // Too deep for the visitor, so the rest go without a line.
  }
  const lineOf = lineFinder(text);
  return keys.map((key) => {
    const offset = offsets.get(key.join('\0'));
    return { file, name: key[1] ?? '', line: offset === undefined ? undefined : lineOf(offset) };
  });
}

/** The packages in any `node_modules`. npm's own records and caches, which start with a dot, are none. */
export function installedIn({ files, links }: Port): Named[] {
  const found = new Map<string, string>();
  for (const path of [...files.keys(), ...links.keys()].sort()) {
    const [folder, name] = /^(?:.*?\/)??node_modules\/((?:@[^/]+\/)?[^./][^/]*)/s.exec(path) ?? [];
    if (folder !== undefined && name !== undefined) found.set(folder, name);
  }
  return [...found].map(([file, name]) => ({ file, name }));
}

function chosen(target: unknown, conditions: string[], depth = 0): string | undefined {
  if (typeof target === 'string') return target;
  if (depth > 16) return undefined;
  const options = Array.isArray(target)
    ? (target as unknown[])
    : Object.entries(tableOf(target)).flatMap(([key, value]) => (conditions.includes(key) ? [value] : []));
  return options.map((option) => chosen(option, conditions, depth + 1)).find((option) => option !== undefined);
}

/** Looks a key up in an `imports` or `exports` map, with Node's patterns and conditions. */
export function mapped(map: Table, key: string, by: string): string | undefined {
  const conditions = ['node', 'node-addons', 'module-sync', 'default', by];
  if (Object.hasOwn(map, key)) return chosen(map[key], conditions);
  const [best] = Object.keys(map)
    .map((pattern) => pattern.split('*'))
    .filter(([head = '', tail]) => tail !== undefined && key.startsWith(head) && key.slice(head.length).endsWith(tail))
    .sort((a, b) => (b[0]?.length ?? 0) - (a[0]?.length ?? 0) || b.join().length - a.join().length);
  if (best === undefined) return undefined;
  const middle = key.slice(best[0]?.length, key.length - (best[1]?.length ?? 0));
  return chosen(map[best.join('*')], conditions)?.replace('*', () => middle);
}
