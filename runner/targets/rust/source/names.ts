import { commaParts, isToken, type Token } from './tokens.ts';

/** A module, or a block inside one. */
export interface Scope {
  file: string;
  /** For a block: the scope around it, whose names it sees. */
  outer?: Scope;
  /** For a module: the one that `super` names. */
  parent?: Scope;
  /** Modules and types, which can start a path. */
  types: Map<string, Scope | 'item'>;
  /** Functions, constants and macros. */
  values: Set<string>;
  aliases: Map<string, string[]>;
  globs: string[][];
}

/** One leaf of a `use` tree. A path from the root of all crates starts with `::`. */
export interface Import {
  path: string[];
  /** The name that it binds, or `*`. */
  as: string;
  line: number;
}

export type Meaning =
  | { kind: 'module'; scope: Scope }
  | { kind: 'item'; scope: Scope }
  | { kind: 'builtin'; path: string[] }
  /** Its first name is nothing in scope, so it can only be a crate. */
  | { kind: 'crate'; name: string }
  | { kind: 'missing'; scope: Scope; name: string };

const STANDARD_CRATES = ['std', 'core', 'alloc', 'proc_macro'];
const MAX_DEPTH = 64;
/** Each name is sought in each glob import, so without this bound a contrived port would take hours. */
const MAX_GLOB_SEARCHES = 1_000_000;

/** What a glob brings from the standard library, as far as the audit needs to know. */
const STANDARD_MEMBERS = new Map([
  ['', ['process', 'net', 'arch', 'os', 'collections', 'fs', 'io', 'env', 'fmt', 'hash', 'thread', 'time']],
  ['process', ['Command']],
  ['collections', ['HashMap', 'HashSet', 'BTreeMap', 'BTreeSet', 'BinaryHeap', 'VecDeque', 'LinkedList', 'hash_map']],
  ['hash', ['DefaultHasher', 'RandomState', 'SipHasher']],
  ['net', ['TcpStream', 'TcpListener', 'UdpSocket']],
  ['arch', ['asm', 'global_asm', 'naked_asm']],
]);

export function newScope(file: string, place: Pick<Scope, 'outer' | 'parent'> = {}): Scope {
  return { file, ...place, types: new Map(), values: new Set(), aliases: new Map(), globs: [] };
}

export function moduleOf(scope: Scope): Scope {
  let module = scope;
  while (module.outer) module = module.outer;
  return module;
}

export function importsOf(tree: Token[], prefix: string[] = [], depth = 0): Import[] {
  const rename = tree.findIndex((token) => isToken(token, 'as'));
  const tokens = rename === -1 ? tree : tree.slice(0, rename);
  const last = tokens.at(-1);
  if (last === undefined || depth > MAX_DEPTH || prefix.length + tokens.length > 2 * MAX_DEPTH) return [];
  const names = tokens.filter(({ kind, text }, index) => kind === 'word' || (index === 0 && text === '::'));
  const path = [...prefix, ...names.map(({ text }) => text)];
  if (last.kind === 'group') return commaParts(last.inner).flatMap((part) => importsOf(part, path, depth + 1));
  if (path.length > 1 && path.at(-1) === 'self') path.pop();
  const as = last.text.endsWith('*') ? '*' : rename === -1 ? path.at(-1) : tree[rename + 1]?.text;
  return [{ path, as: as ?? '_', line: last.line }];
}

/** Resolves paths through modules, aliases and globs, as far as that goes without types. */
export class Resolver {
  readonly #crates: Map<string, Scope>;
  readonly #members = new Map<Scope, Map<string, Meaning | undefined>>();
  #depth = 0;
  #globSearches = 0;

  /** `crates` are the port's own libraries. */
  constructor(crates: Map<string, Scope>) {
    this.#crates = crates;
  }

  resolve(path: string[], scope: Scope): Meaning {
    const [first = '', second = ''] = path;
    let meaning = first === '::' ? this.#crate(second, scope) : this.#start(first, scope);
    for (const name of path.slice(first === '::' ? 2 : 1)) {
      if (meaning.kind === 'builtin') meaning = { kind: 'builtin', path: [...meaning.path, name].slice(0, MAX_DEPTH) };
      else if (meaning.kind === 'module') {
        const module: Scope = meaning.scope;
        if (name === 'super') meaning = { kind: 'module', scope: module.parent ?? module };
        else
          meaning = this.#member(module, name) ?? {
            kind: module.values.has(name) ? 'item' : 'missing',
            scope: module,
            name,
          };
      }
    }
    return meaning;
  }

  #root(scope: Scope): Scope {
    let root = moduleOf(scope);
    while (root.parent) root = root.parent;
    return root;
  }

  #crate(name: string, scope: Scope): Meaning {
    if (STANDARD_CRATES.includes(name)) return { kind: 'builtin', path: [name] };
    const own = this.#crates.get(name);
    // The root's names count too: `extern crate std as s` is seen everywhere, and edition 2015 starts paths there.
    return own ? { kind: 'module', scope: own } : (this.#member(this.#root(scope), name) ?? { kind: 'crate', name });
  }

  #start(name: string, scope: Scope): Meaning {
    const module = moduleOf(scope);
    if (name === 'crate') return { kind: 'module', scope: this.#root(scope) };
    if (name === 'self') return { kind: 'module', scope: module };
    if (name === 'super') return { kind: 'module', scope: module.parent ?? module };
    for (let around: Scope | undefined = scope; around; around = around.outer) {
      const meaning = this.#member(around, name);
      if (meaning) return meaning;
    }
    return this.#crate(name, scope);
  }

  #member(scope: Scope, name: string): Meaning | undefined {
    const own = scope.types.get(name);
    if (own) return own === 'item' ? { kind: 'item', scope } : { kind: 'module', scope: own };
    if ((!scope.aliases.has(name) && scope.globs.length === 0) || this.#depth > MAX_DEPTH) return undefined;
    const known = this.#members.get(scope) ?? new Map<string, Meaning | undefined>();
    this.#members.set(scope, known);
    if (!known.has(name)) {
      // Imports may form a cycle, in which the name is not found.
      known.set(name, undefined);
      this.#depth += 1;
      known.set(name, this.#imported(scope, name));
      this.#depth -= 1;
    }
    return known.get(name);
  }

  #imported(scope: Scope, name: string): Meaning | undefined {
    const alias = scope.aliases.get(name);
    if (alias) return this.resolve(alias, scope);
    if (STANDARD_CRATES.includes(name)) return undefined;
    for (const glob of scope.globs) {
      if ((this.#globSearches += 1) > MAX_GLOB_SEARCHES) break;
      const source = glob[0] === name ? undefined : this.resolve(glob, scope);
      if (source?.kind === 'module') {
        const meaning = this.#member(source.scope, name);
        if (meaning) return meaning;
        if (source.scope.values.has(name)) return { kind: 'item', scope: source.scope };
      } else if (source?.kind === 'builtin' && STANDARD_MEMBERS.get(source.path.slice(1).join('::'))?.includes(name)) {
        return { kind: 'builtin', path: [...source.path, name] };
      }
    }
    return undefined;
  }
}
