import { byText } from '../../../specs/digest.ts';
import type { Port } from '../../../specs/port.ts';
import type { PortGraph } from '../../targets/graph.ts';
import { countLines } from '../../targets/lines.ts';
import { locate } from '../../targets/paths.ts';
import type { Reader } from '../../targets/target.ts';

/** What is known of a port before any of its files is parsed. */
export function unparsedGraph(port: Port, reader: Reader): PortGraph {
  const sources = [...port.files].filter(([path]) => reader.sourceFile.test(path)).sort(([a], [b]) => byText(a, b));
  // A build may leave links in `target/`. One that the code follows is found by the parser.
  const outside = [...port.links]
    .filter(([path]) => !/^target(\/|$)/.test(path) && locate(port, path).kind === 'outside')
    .map(([file, name]) => ({ file, name }));
  return {
    entry: port.entry ?? reader.entry,
    sources: new Map(sources.map(([path, bytes]) => [path, countLines(bytes)])),
    external: { used: [], declared: [], vendored: [], outside },
    internal: { modules: new Map(), edges: [], unresolved: [], parseErrors: [], unread: [] },
    constructs: [],
    unsafeBlocks: 0,
  };
}

/** Parses a port once, for the audit, the diagnosis and the quality figures. No content of a port makes it throw. */
export async function portGraph(port: Port, reader: Reader): Promise<PortGraph> {
  const graph = unparsedGraph(port, reader);
  await reader.fillGraph(port, graph);
  return graph;
}
