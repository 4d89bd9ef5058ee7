import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import type { Port } from '../../../../specs/port.ts';
import { Allowance } from '../../allowance.ts';
import { lineFinder } from '../../lines.ts';
import type { ConstructKind, Place, PortGraph } from '../../graph.ts';
import { fileAt, textAt } from '../../paths.ts';
import { type ImportedName, type Exports, unmet } from './exports.ts';
import { type Facts, factsOf, type Load, noFacts } from './facts.ts';
import { declaredIn, installedIn, Manifests } from './packages.ts';
import { type Format, importsByToken, MAX_TOKENS, parseProgram } from './parse.ts';
import { resolve } from './resolve.ts';

const ADDON: ConstructKind = { rule: 'native-code', detail: 'loads a native addon' };
const WEBASSEMBLY: ConstructKind = { rule: 'native-code', detail: 'uses WebAssembly' };

const NATIVE = new Map<string, ConstructKind>([
  ['.node', ADDON],
  ['.wasm', WEBASSEMBLY],
  ['process.dlopen', ADDON],
  ['global.WebAssembly', WEBASSEMBLY],
]);

/** These globals and bindings reach a built-in module without an import. */
const WITHOUT_IMPORT = new Map([
  ['global.crypto', 'node:crypto'],
  ['global.CompressionStream', 'node:zlib'],
  ['global.DecompressionStream', 'node:zlib'],
  ['process.binding.spawn_sync', 'node:child_process'],
  ['process.binding.process_wrap', 'node:child_process'],
  ['process.binding.tcp_wrap', 'node:net'],
  ['process.binding.udp_wrap', 'node:dgram'],
  ['process.binding.crypto', 'node:crypto'],
  ['process.binding.zlib', 'node:zlib'],
]);

const COMMONJS_NAMES = ['require', 'module', 'exports', '__dirname', '__filename'];
const MAX_INLINE_CHARACTERS = 2 ** 20;

class Crawl {
  readonly manifests: Manifests;
  readonly modules = new Map<string, Exports>();
  readonly imported: ImportedName[] = [];
  readonly #port: Port;
  readonly #graph: PortGraph;
  readonly #sources: string[];
  readonly #allowance = new Allowance(MAX_TOKENS);
  #inlineCharacters = 0;

  constructor(port: Port, graph: PortGraph) {
    this.#port = port;
    this.#graph = graph;
    this.#sources = [...graph.sources.keys()];
    this.manifests = new Manifests(port);
  }

  reach(file: string): void {
    if (!this.modules.has(file)) this.modules.set(file, { names: new Set(), passedOn: [], isOpen: true });
  }

  read(file: string, exports: Exports): void {
    if (/\.(json|node|wasm)$/.test(file)) return;
    const { internal } = this.#graph;
    const text = textAt(this.#port, file) ?? '';
    const lineOf = lineFinder(text);
    const format = this.#formatOf(file);
    const program = parseProgram(text, format, this.#allowance);
    let facts = noFacts();
    if ('body' in program) {
      facts = factsOf(program, file);
      exports.names = new Set(facts.exports);
      exports.isOpen = format !== 'module' && facts.exports.length === 0;
    } else {
      if (program.exhausted) internal.unread.push(file);
      else internal.parseErrors.push({ file, line: lineOf(program.offset), message: program.message });
      facts.loads = importsByToken(text).map((load) => ({ ...load, by: 'import' }));
    }
    for (const { name, offset } of facts.free) {
      if (COMMONJS_NAMES.includes(name) ? exports.isOpen : name in globalThis || name === 'arguments') continue;
      internal.unresolved.push({ kind: 'name', name, file, line: lineOf(offset), candidates: [] });
    }
    this.#record(facts, file, lineOf, exports);
  }

  #formatOf(file: string): Format {
    const type = this.manifests.governing(file)?.fields?.type;
    if (/\.[cm]js$/.test(file)) return file.endsWith('.mjs') ? 'module' : 'commonjs';
    return type === 'module' || type === 'commonjs' ? type : 'either';
  }

  #record(facts: Facts, file: string, lineOf: (offset: number) => number, exports?: Exports): void {
    const at = (offset: number): Place => ({ file, line: lineOf(offset) });
    const targets = new Map<string, string | undefined>();
    for (const load of facts.loads) {
      const to = this.#follow(load, at(load.offset));
      targets.set(load.specifier, to);
      if (exports && load.passesOn) exports.passedOn.push(to ?? load.specifier);
    }
    for (const { specifier, name, offset } of facts.members) {
      const from = targets.get(specifier);
      if (from !== undefined) this.imported.push({ ...at(offset), name, from });
    }
    for (const { name, offset } of facts.apis) {
      const [kind, builtin] = [NATIVE.get(name), WITHOUT_IMPORT.get(name)];
      if (kind) this.#graph.constructs.push({ kind, ...at(offset) });
      if (builtin) this.#graph.external.used.push({ origin: 'builtin', name: builtin, ...at(offset) });
    }
    for (const { code, offset } of facts.inline) this.#readInline(code, at(offset));
  }

  /** Code in a string counts as written on the line that runs it. */
  #readInline(code: string, { file, line = 1 }: Place): void {
    // Each level of nesting costs a fixed amount too, which bounds the recursion.
    if ((this.#inlineCharacters += code.length + 4096) > MAX_INLINE_CHARACTERS) return;
    const program = parseProgram(code, 'either', this.#allowance);
    if ('body' in program) this.#record(factsOf(program, file), file, () => line);
  }

  /** Records a load, and returns the port's file that it leads to. */
  #follow(load: Load, place: Place): string | undefined {
    const { external, internal, constructs } = this.#graph;
    const { specifier, names = [] } = load;
    const found = resolve(this.#port, this.manifests, place.file, load);
    const native = 'path' in found && NATIVE.get(posix.extname(found.path));
    if (native) constructs.push({ kind: native, ...place });
    if (found.kind === 'outside') external.outside.push({ name: specifier, ...place });
    else if (found.kind === 'external') {
      external.used.push({
        origin: found.origin,
        name: found.name,
        ...place,
        ...(load.onlyNames && { members: names }),
      });
    } else if (found.kind === 'data') {
      const [, type = '', body = ''] = /^data:([^,]*),(.*)$/s.exec(specifier) ?? [];
      if (type.startsWith('application/wasm')) constructs.push({ kind: WEBASSEMBLY, ...place });
      else this.#readInline(type.endsWith(';base64') ? Buffer.from(body, 'base64').toString() : unescape(body), place);
    } else if (found.kind === 'absent') {
      internal.unresolved.push({ kind: 'file', name: specifier, ...place, candidates: this.#sources });
    } else {
      // A worker that starts its own file imports nothing.
      internal.edges.push({ kind: load.by === 'path' ? 'contains' : 'imports', to: found.path, ...place });
      for (const name of names) this.imported.push({ ...place, name, from: found.path });
      this.reach(found.path);
      return found.path;
    }
    return undefined;
  }
}

export function fillGraph(port: Port, graph: PortGraph): void {
  const { external, internal } = graph;
  const crawl = new Crawl(port, graph);
  const entry = fileAt(port, graph.entry);
  if (entry !== undefined) crawl.reach((graph.entry = entry));
  crawl.manifests.in('.');
  for (const [file, exports] of crawl.modules) {
    crawl.read(file, exports);
    internal.modules.set(file, [...exports.names]);
  }
  internal.unresolved = internal.unresolved.concat(unmet(crawl.modules, crawl.imported));
  const manifests = crawl.manifests.consulted();
  for (const { file, fields } of manifests) if (!fields) internal.parseErrors.push({ file, message: 'Invalid JSON' });
  for (const { file, subpaths } of manifests) if (subpaths?.isTooLarge) internal.unread.push(file);
  external.declared = manifests.flatMap(declaredIn);
  external.vendored = installedIn(port);
}
