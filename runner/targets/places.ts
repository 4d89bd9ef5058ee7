import { posix } from 'node:path';
import { type Place, PORT_ROOT, type PortGraph } from './graph.ts';
import type { Toolchain } from './target.ts';

/** The port's file that a tool's path names, if any. */
export function ownFile({ internal }: PortGraph, path: string): string | undefined {
  const file = posix.relative(PORT_ROOT, posix.resolve(PORT_ROOT, path));
  return internal.modules.has(file) ? file : undefined;
}

/** The lines of the port that a stack trace or a panic names, innermost first. */
export function placesIn(graph: PortGraph, errors: string, stackFrame: Toolchain['stackFrame']): Place[] {
  return errors.split('\n').flatMap((text) => {
    const { path = '', line = 0 } = stackFrame(text.slice(-600)) ?? {};
    const file = ownFile(graph, path);
    return file !== undefined && line >= 1 && line <= (graph.sources.get(file) ?? 0) + 1 ? [{ file, line }] : [];
  });
}
