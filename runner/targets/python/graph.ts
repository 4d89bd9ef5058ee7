import type { Port } from '../../../specs/port.ts';
import type { PortGraph } from '../graph.ts';

/** A function may import all that its repository can, so there is nothing to audit. Only its own file counts. */
export function fillGraph({ files }: Port, graph: PortGraph): void {
  if (files.has(graph.entry)) graph.internal.modules.set(graph.entry, []);
}
