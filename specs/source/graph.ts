import { byText } from '../digest.ts';
import type { Port } from '../port.ts';
import type { TargetName } from '../suite/task.ts';
import { countLines } from './lines.ts';
import type { PortGraph } from './model.ts';
import { locate } from './paths.ts';

export type { PortGraph } from './model.ts';

interface SourceLanguage {
  entry: string;
  extension: RegExp;
  /** Loads the parser on first use. `fillGraph` adds all that the entry reaches. */
  load(): Promise<{ fillGraph: (port: Port, graph: PortGraph) => Promise<void> | void }>;
}

const LANGUAGES: Record<TargetName, SourceLanguage> = {
  javascript: { entry: 'main.mjs', extension: /\.[cm]?js$/, load: () => import('./javascript/graph.ts') },
  rust: { entry: 'main.rs', extension: /\.rs$/, load: () => import('./rust/graph.ts') },
  python: { entry: 'function.py', extension: /^function\.py$/, load: () => import('./python/graph.ts') },
};

/** Parses a port once, for the audit, the diagnosis and the quality figures. No content of a port makes it throw. */
export async function portGraph(port: Port, target: TargetName): Promise<PortGraph> {
  const language = LANGUAGES[target];
  const sources = [...port.files]
    .filter(([path]) => language.extension.test(path) && !/^target\/|(^|\/)node_modules\//.test(path))
    .sort(([a], [b]) => byText(a, b));
  const outside = [...port.links]
    .filter(([path]) => !/^target(\/|$)/.test(path) && locate(port, path).kind === 'outside')
    .map(([file, name]) => ({ file, name }));
  const graph: PortGraph = {
    target,
    entry: port.entry ?? language.entry,
    sources: new Map(sources.map(([path, bytes]) => [path, countLines(bytes)])),
    external: { used: [], declared: [], vendored: [], outside },
    internal: { modules: new Map(), edges: [], unresolved: [], parseErrors: [], unread: [] },
    constructs: [],
  };
  await (await language.load()).fillGraph(port, graph);
  return graph;
}
