import { posix } from 'node:path';
import type { Port } from '../../../../specs/port.ts';
import { type Place, PORT_ROOT, type PortGraph } from '../../graph.ts';
import { joined, locate, textAt } from '../../paths.ts';
import type { Scope } from './names.ts';
import { commaParts, isToken, type Parsed, type Token } from './tokens.ts';

/** A run of tokens that waits to be scanned. */
export interface Stretch {
  tokens: Token[];
  file: string;
  /** The path by which the file was reached, which may pass through links. */
  named: string;
  scope: Scope;
  /** Where `mod name;` looks for its file, and where `#[path]` starts. */
  folders: { modules: string; paths: string };
  /** How many scopes lie around it. */
  depth: number;
}

/** The value of a string literal, or of `concat!` over literals and the manifest's folder. */
export function constantText(tokens: Token[], depth = 0): string | undefined {
  const [name, , list] = tokens.slice(-3);
  if (tokens.length === 1) return name?.kind === 'string' ? name.text : undefined;
  if (isToken(name, 'env')) return list?.inner[0]?.text === 'CARGO_MANIFEST_DIR' ? PORT_ROOT : undefined;
  if (!isToken(name, 'concat') || depth > 16) return undefined;
  const parts = commaParts(list?.inner ?? []).map((part) => constantText(part, depth + 1));
  return parts.includes(undefined) ? undefined : parts.join('');
}

/** Finds and parses the files that a Rust port's code names, each once, and records them in the graph. */
export class RustFiles {
  readonly pending: Stretch[] = [];
  /** The scope that each file was first read into. */
  readonly scopes = new Map<string, Scope>();
  readonly #port: Port;
  readonly #graph: PortGraph;
  readonly #parse: (source: string) => Parsed | undefined;
  readonly #sources: string[];

  constructor(port: Port, graph: PortGraph, parse: (source: string) => Parsed | undefined) {
    this.#port = port;
    this.#graph = graph;
    this.#parse = parse;
    this.#sources = [...graph.sources.keys()];
  }

  /** The first of the paths that holds a file: as it was named, and where it really is. */
  find(paths: string[], name: string, place: Place): { named: string; file: string } | undefined {
    const { external, internal } = this.#graph;
    for (const named of paths) {
      const location = locate(this.#port, named);
      if (location.kind === 'file') return { named, file: location.path };
      if (location.kind === 'outside') {
        external.outside.push({ name, ...place });
        return undefined;
      }
    }
    internal.unresolved.push({ kind: 'file', name, ...place, candidates: this.#sources });
    return undefined;
  }

  /** Queues a file's code for `scope`. Returns the scope that holds it, an older one if it was read before. */
  read(named: string, file: string, scope: Scope, modules = posix.dirname(named)): Scope {
    const older = this.scopes.get(file);
    if (older) return older;
    const { internal } = this.#graph;
    this.scopes.set(file, scope);
    const parsed = this.#parse(textAt(this.#port, file) ?? '');
    if (parsed === undefined) internal.unread.push(file);
    else if (parsed.errorLine) internal.parseErrors.push({ file, line: parsed.errorLine, message: 'Syntax error' });
    const folders = { modules, paths: posix.dirname(named) };
    this.pending.push({ tokens: parsed?.tokens ?? [], file, scope, folders, depth: 0, named });
    return scope;
  }

  /** `include!`, `include_str!` or `include_bytes!`. Only the first brings in code. */
  include(macro: string, path: string, from: Stretch, line: number): void {
    const place = { file: from.file, line };
    const found = this.find([joined(posix.dirname(from.named), path)], path, place);
    if (found === undefined || macro !== 'include') return;
    this.#graph.internal.edges.push({ kind: 'contains', to: found.file, ...place });
    this.read(found.named, found.file, from.scope);
  }
}
