import { byText } from '../../../specs/digest.ts';
import type { Port } from '../../../specs/port.ts';
import type { TargetName } from '../../../specs/suite/task.ts';
import { countLines } from '../../targets/lines.ts';
import type { PortGraph } from '../../targets/graph.ts';
import { locate } from '../../targets/paths.ts';

export type { PortGraph } from '../../targets/graph.ts';

interface SourceLanguage {
  entry: string;
  extension: RegExp;
  /** Loads the parser on first use. `fillGraph` adds all that the entry reaches. */
  load(): Promise<{ fillGraph: (port: Port, graph: PortGraph) => Promise<void> | void }>;
}

const LANGUAGES: Record<TargetName, SourceLanguage> = {
  javascript: { entry: 'main.mjs', extension: /\.[cm]?js$/, load: () => import('../../targets/javascript/source/graph.ts') },
  rust: { entry: 'main.rs', extension: /\.rs$/, load: () => import('../../targets/rust/source/graph.ts') },
  python: { entry: 'function.py', extension: /^function\.py$/, load: () => import('../../targets/python/graph.ts') },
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
