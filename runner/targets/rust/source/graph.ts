import { posix } from 'node:path';
import type { Port } from '../../../../specs/port.ts';
import { rustLayout } from '../layout.ts';
import type { PortGraph } from '../../graph.ts';
import { fileAt } from '../../paths.ts';
import { BUILD_SCRIPT, CARGO_CONFIG } from './constructs.ts';
import { RustFiles, type Stretch } from './files.ts';
import { libraryOf, readManifests, recordManifest, vendoredIn } from './manifest.ts';
import { newScope, Resolver, type Scope } from './names.ts';
import { type Reference, Scan } from './scan.ts';
import { rustParser } from './tokens.ts';

/** Lower-case names that start a path and are no crate. */
const PRIMITIVES = /^([iu](8|16|32|64|128|size)|f(32|64)|bool|char|str)$/;

function namesIn({ types, values, aliases }: Scope): string[] {
  return [...types.keys(), ...values, ...aliases.keys()];
}

function moduleNames(stretches: Stretch[]): Set<string> {
  const scopes = [...new Set(stretches.map(({ scope }) => scope))];
  return new Set(scopes.flatMap(({ types }) => [...types.keys()].filter((name) => types.get(name) !== 'item')));
}

function recordReferences(references: Reference[], resolver: Resolver, modules: Set<string>, graph: PortGraph): void {
  const { external, internal } = graph;
  const offered = new Map<Scope, string[]>();
  for (const { path, scope, role, ...place } of references) {
    const meaning = resolver.resolve(path, scope);
    if (meaning.kind === 'builtin') external.used.push({ origin: 'builtin', name: meaning.path.join('::'), ...place });
    else if (meaning.kind === 'crate') {
      const { name } = meaning;
      const isCrate = /^[a-z]/.test(name) && !PRIMITIVES.test(name) && (role === 'import' || path.length > 1);
      if (modules.has(name)) internal.unresolved.push({ kind: 'name', name, ...place, candidates: [] });
      else if (isCrate) external.used.push({ origin: 'unknown', name, ...place });
    } else {
      const to = meaning.scope.file;
      if (to !== place.file) internal.edges.push({ kind: 'imports', to, ...place });
      if (meaning.kind !== 'missing' || role === 'macro') continue;
      const candidates = offered.get(meaning.scope) ?? namesIn(meaning.scope);
      offered.set(meaning.scope, candidates);
      internal.unresolved.push({ kind: 'export', name: meaning.name, from: to, ...place, candidates });
    }
  }
}

export async function fillGraph(port: Port, graph: PortGraph): Promise<void> {
  const files = new RustFiles(port, graph, await rustParser());
  const readRoot = (path: string): Scope | undefined => {
    const found = files.find([path], path, { file: 'Cargo.toml' });
    return found && files.read(found.named, found.file, newScope(found.file));
  };

  const manifests = readManifests(port, graph);
  for (const manifest of manifests) recordManifest(port, manifest, graph);
  for (const file of ['.cargo/config', '.cargo/config.toml']) {
    if (fileAt(port, file)) graph.constructs.push({ kind: CARGO_CONFIG, file, line: 1 });
  }

  const layout = rustLayout(port);
  const usual = ['src/main.rs', 'main.rs', ...manifests.map(({ folder }) => posix.join(folder, 'src/main.rs'))];
  const root = layout && (layout.root ?? usual.find((path) => fileAt(port, path)));
  if (root !== undefined) graph.entry = readRoot(root)?.file ?? root;
  const crates = new Map<string, Scope>();
  const home = manifests.findLast(({ folder }, index) => index === 0 || graph.entry.startsWith(`${folder}/`));
  const library = layout?.tool === 'cargo' && home && libraryOf(port, home);
  const libraryScope = library && readRoot(library.path);
  if (library && libraryScope) crates.set(library.name, libraryScope);

  const references: Reference[] = [];
  for (const stretch of files.pending) new Scan(stretch, files, graph, references).run();
  for (const [file, scope] of files.scopes) graph.internal.modules.set(file, scope.file === file ? namesIn(scope) : []);
  // Without Cargo, a `build.rs` that the program declares is a module like any other.
  if (layout?.tool === 'rustc') {
    graph.constructs = graph.constructs.filter(({ kind, file }) => kind !== BUILD_SCRIPT || !files.scopes.has(file));
  }
  recordReferences(references, new Resolver(crates), moduleNames(files.pending), graph);
  graph.external.vendored = vendoredIn(port, graph.entry);
}
