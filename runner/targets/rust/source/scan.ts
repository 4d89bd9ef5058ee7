import type { ConstructKind, Place, PortGraph } from '../../graph.ts';
import { joined } from '../../paths.ts';
import { type Attribute, disables, expanded, itemEnd } from './attributes.ts';
import { EXTERN_BLOCK, LINK_ATTRIBUTE } from './constructs.ts';
import { constantText, type RustFiles, type Stretch } from './files.ts';
import { importsOf, moduleOf, newScope, type Scope } from './names.ts';
import { commaParts, isToken, type Token } from './tokens.ts';

/** A path in the code, to be resolved once every file is read. */
export interface Reference extends Place {
  path: string[];
  scope: Scope;
  role: 'import' | 'macro' | 'path';
}

const TYPE_WORDS = /^(struct|enum|union|trait|type)$/;
const VALUE_WORDS = /^(fn|const|static)$/;
/** Keywords that may stand before a path's leading `::`. */
const LEADING_WORDS = /^(as|break|const|dyn|else|for|if|impl|in|let|match|move|mut|return|where|while)$/;
/** Deeper blocks share a scope, so that looking a name up stays cheap. */
const MAX_SCOPES = 128;

/** Reads one run of tokens. The groups in it are queued, not entered, so depth costs no stack. */
export class Scan {
  readonly #stretch: Stretch;
  readonly #tokens: Token[];
  readonly #files: RustFiles;
  readonly #graph: PortGraph;
  readonly #references: Reference[];
  /** The `#[path]` attributes that wait for their module. */
  #paths: Attribute[] = [];

  constructor(stretch: Stretch, files: RustFiles, graph: PortGraph, references: Reference[]) {
    this.#stretch = stretch;
    this.#tokens = stretch.tokens;
    this.#files = files;
    this.#graph = graph;
    this.#references = references;
  }

  run(): void {
    for (let index = 0, token = this.#tokens[0]; token; token = this.#tokens[index]) index = this.#step(token, index);
  }

  #at({ line }: Token): Place {
    return { file: this.#stretch.file, line };
  }

  #construct(kind: ConstructKind, token: Token): void {
    this.#graph.constructs.push({ kind, ...this.#at(token) });
  }

  #queue(changes: Partial<Stretch>): void {
    this.#files.pending.push({ ...this.#stretch, ...changes });
  }

  #word(index: number): string | undefined {
    const token = this.#tokens[index];
    return token?.kind === 'word' ? token.text : undefined;
  }

  /** Returns the index of the next token to look at, as do the methods that it calls. */
  #step(token: Token, index: number): number {
    const { scope, depth } = this.#stretch;
    const [previous, next] = [this.#tokens[index - 1], this.#tokens[index + 1]];
    if (token.kind === 'group' && token.inner.length > 0) {
      const isBlock = token.text === '{' && depth < MAX_SCOPES;
      const block = isBlock && { scope: newScope(scope.file, { outer: scope }), depth: depth + 1 };
      this.#queue({ tokens: token.inner, ...block });
    }
    if (isToken(token, '#')) return this.#attributes(index);
    if (isToken(token, ';') || isToken(token, '{')) this.#paths = [];
    if (token.kind !== 'word' || isToken(previous, "'")) return index + 1;
    if (isToken(previous, '$')) return this.#path(token, index);
    const name = this.#word(index + 1);
    if (token.text === 'use' && !isToken(next, '<')) return this.#use(index);
    if (token.text === 'mod' && name) return this.#module(token, name, index);
    if (token.text === 'extern') return this.#extern(token, index);
    if (token.text === 'unsafe' && isToken(next, '{')) this.#graph.unsafeBlocks += 1;
    else if (token.text === 'macro_rules') scope.values.add(this.#word(index + 2) ?? '');
    else if (name && TYPE_WORDS.test(token.text)) scope.types.set(name, 'item');
    else if (name && VALUE_WORDS.test(token.text)) {
      if (!isToken(previous, '*')) scope.values.add((name === 'mut' && this.#word(index + 2)) || name);
    } else if (!LEADING_WORDS.test(token.text)) return this.#path(token, index);
    return index + 1;
  }

  #attributes(start: number): number {
    const tokens = this.#tokens;
    const isInner = isToken(tokens[start + 1], '!');
    const width = isInner ? 3 : 2;
    const groups: Token[][] = [];
    let end = start;
    for (; isToken(tokens[end], '#') && isToken(tokens[end + width - 1], '['); end += width) {
      groups.push(tokens[end + width - 1]?.inner ?? []);
    }
    const attributes = groups.flatMap((group) => expanded(group));
    if (attributes.some(disables)) return isInner ? tokens.length : itemEnd(tokens, end);
    this.#paths = attributes.filter((attribute) => isToken(attribute.tokens[0], 'path'));
    for (const { tokens: words } of attributes) {
      const [name, list] = words;
      if (name && list && isToken(name, 'link')) this.#construct(LINK_ATTRIBUTE, name);
      else if (isToken(name, 'doc') || isToken(name, 'derive')) this.#queue({ tokens: words });
    }
    return Math.max(end, start + 1);
  }

  #use(index: number): number {
    const { scope, file } = this.#stretch;
    const end = itemEnd(this.#tokens, index);
    const tree = this.#tokens.slice(index + 1, end - 1);
    if (tree.some((token, at) => isToken(token, '$') && !isToken(tree[at + 1], 'crate'))) return end;
    for (const { path, as, line } of importsOf(tree)) {
      if (as === '*') scope.globs.push(path);
      else scope.aliases.set(as, path);
      this.#references.push({ path, scope, role: 'import', file, line });
    }
    return end;
  }

  #extern(token: Token, index: number): number {
    const { scope } = this.#stretch;
    const name = this.#word(index + 1) === 'crate' ? this.#word(index + 2) : undefined;
    if (name !== undefined) {
      const path = name === 'self' ? ['crate'] : ['::', name];
      scope.aliases.set((this.#word(index + 3) === 'as' && this.#word(index + 4)) || name, path);
      this.#references.push({ path, scope, role: 'import', ...this.#at(token) });
      return index + 3;
    }
    const [first, second, third] = this.#tokens.slice(index + 1, index + 4);
    const body = first?.kind === 'string' ? second : isToken(first, '$') ? third : first;
    if (isToken(body, '{')) this.#construct(EXTERN_BLOCK, token);
    return index + 1;
  }

  #module(token: Token, name: string, index: number): number {
    const { scope, folders, file } = this.#stretch;
    const body = this.#tokens[index + 2];
    const parent = moduleOf(scope);
    const stem = name.replace(/^r#/, '');
    const own = `${folders.modules}/${stem}`;
    const paths = this.#paths.map(({ tokens }) => tokens[2]?.text ?? '');
    const isMoved = this.#paths.splice(0).some(({ isCertain }) => isCertain);
    if (body && isToken(body, '{')) {
      const folder = paths[0] === undefined ? own : joined(folders.paths, paths[0]);
      const inner = newScope(file, { parent });
      scope.types.set(name, inner);
      this.#queue({ tokens: body.inner, scope: inner, folders: { modules: folder, paths: folder } });
      return index + 3;
    }
    if (!isToken(body, ';')) return index + 1;
    const read = (written: string, options: string[], modules?: string): void => {
      const found = this.#files.find(options, written, this.#at(token));
      if (found === undefined) return;
      this.#graph.internal.edges.push({ kind: 'contains', to: found.file, ...this.#at(token) });
      scope.types.set(name, this.#files.read(found.named, found.file, newScope(found.file, { parent }), modules));
    };
    scope.types.set(name, 'item');
    for (const path of paths) read(path, [joined(folders.paths, path)]);
    if (!isMoved) read(`${stem}.rs`, [`${own}.rs`, `${own}/mod.rs`], own);
    return index + 3;
  }

  #path(first: Token, index: number): number {
    const tokens = this.#tokens;
    const path = [first.text];
    let end = index + 1;
    for (; isToken(tokens[end], '::') && this.#word(end + 1); end += 2) path.push(this.#word(end + 1) ?? '');
    const list = isToken(tokens[end], '!') && tokens[end + 1]?.kind === 'group' ? tokens[end + 1] : undefined;
    const before = tokens[index - 1];
    // After `T::<U>::`, a macro's `$` or a dot, the words are members of something that cannot be told.
    const isMember = isToken(before, '::') && /^>+$/.test(tokens[index - 2]?.text ?? '');
    if (isMember || isToken(before, '.') || (isToken(before, '$') && first.text !== 'crate')) return end;
    const isGeneric = /^[A-Z]/.test(first.text) && isToken(tokens[end], '<');
    if (list || isGeneric || path.length > 1) {
      this.#references.push({ path, scope: this.#stretch.scope, role: list ? 'macro' : 'path', ...this.#at(first) });
    }
    const macro = list ? (path.at(-1) ?? '') : '';
    const included = /^include(_str|_bytes)?$/.test(macro) && constantText(commaParts(list?.inner ?? [])[0] ?? []);
    if (included) this.#files.include(macro, included, this.#stretch, first.line);
    return macro === 'stringify' ? end + 2 : end;
  }
}
