import { posix } from 'node:path';
import jsonc from 'jsonc-parser';
import { jsonIn } from '../../../../specs/json-values.ts';
import type { Port } from '../../../../specs/port.ts';
import type { Named } from '../../graph.ts';
import { lineFinder } from '../../lines.ts';
import { textAt } from '../../paths.ts';
import { type Table, tableOf } from '../../table.ts';

export interface Manifest {
  file: string;
  text: string;
  /** `undefined` if the text is not JSON. */
  fields?: Table;
  subpaths?: SubpathMap;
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
    const value = jsonIn(text);
    if (value === undefined) return { file, text };
    const fields = tableOf(value);
    return { file, text, fields, subpaths: new SubpathMap(fields) };
  }
}

export function declaredIn({ file, text, fields }: Manifest): Named[] {
  const keys = DEPENDENCY_FIELDS.flatMap((field) => Object.keys(tableOf(fields?.[field])).map((name) => [field, name]));
  if (keys.length === 0) return [];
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

/** The `imports` and `exports` of a manifest, indexed once so that a look-up does not depend on their number. */
export class SubpathMap {
  /** Patterns are tried in turn, so a manifest with more than this many counts as too large to audit. */
  static readonly MAX_PATTERNS = 1000;

  readonly #targets: Table;
  readonly #patterns: string[][];
  readonly #chosen = new Map<string, string | undefined>();

  constructor({ imports, exports }: Table) {
    this.#targets = { '.': exports, ...tableOf(exports), ...tableOf(imports) };
    this.#patterns = Object.keys(this.#targets)
      .map((pattern) => pattern.split('*'))
      .filter((parts) => parts.length > 1)
      .sort((a, b) => (b[0]?.length ?? 0) - (a[0]?.length ?? 0) || b.join().length - a.join().length);
  }

  get isTooLarge(): boolean {
    return this.#patterns.length > SubpathMap.MAX_PATTERNS;
  }

  /** Looks a key up with Node's patterns and conditions. `by` is `import` or `require`. */
  find(key: string, by: string): string | undefined {
    if (Object.hasOwn(this.#targets, key)) return this.#choose(key, by);
    if (this.isTooLarge) return undefined;
    const best = this.#patterns.find(
      ([head = '', tail = '']) => key.startsWith(head) && key.slice(head.length).endsWith(tail),
    );
    if (best === undefined) return undefined;
    const middle = key.slice(best[0]?.length, key.length - (best[1]?.length ?? 0));
    return this.#choose(best.join('*'), by)?.replace('*', () => middle);
  }

  #choose(key: string, by: string): string | undefined {
    const id = `${by} ${key}`;
    if (!this.#chosen.has(id))
      this.#chosen.set(id, chosen(this.#targets[key], ['node', 'node-addons', 'module-sync', 'default', by]));
    return this.#chosen.get(id);
  }
}
