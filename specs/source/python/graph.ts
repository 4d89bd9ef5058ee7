import type { Port } from '../../port.ts';
import type { PortGraph } from '../model.ts';

/** A function may import all that its repository can, so there is nothing to audit. Only its own file counts. */
export function fillGraph({ files }: Port, graph: PortGraph): void {
  if (files.has(graph.entry)) graph.internal.modules.set(graph.entry, []);
}
