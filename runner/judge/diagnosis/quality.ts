import type { Quality } from '../../../specs/results/attempt.ts';
import type { Edge, PortGraph } from '../../targets/graph.ts';

function neighbours(pairs: [string, string][]): Map<string, Set<string>> {
  const map = new Map<string, Set<string>>();
  for (const [from, to] of pairs) map.set(from, (map.get(from) ?? new Set<string>()).add(to));
  return map;
}

/** The files that `start` leads to and that are not yet `seen`, each after all that it leads to. */
function finishOrder(start: string, next: Map<string, Set<string>>, seen: Set<string>): string[] {
  const order = [];
  const stack = [{ file: start, isDone: false }];
  for (let top = stack.pop(); top !== undefined; top = stack.pop()) {
    if (top.isDone) order.push(top.file);
    if (seen.has(top.file)) continue;
    seen.add(top.file);
    stack.push({ file: top.file, isDone: true });
    for (const file of next.get(top.file) ?? []) stack.push({ file, isDone: false });
  }
  return order;
}

/** Groups of files that all import one another, directly or not (Kosaraju's algorithm). */
function countCycles(edges: Edge[]): number {
  const imports = edges.filter(({ kind }) => kind === 'imports');
  const forward = neighbours(imports.map(({ file, to }) => [file, to]));
  const backward = neighbours(imports.map(({ file, to }) => [to, file]));
  const [visited, grouped] = [new Set<string>(), new Set<string>()];
  const order = [...forward.keys()].flatMap((file) => finishOrder(file, forward, visited));
  return order.reverse().filter((file) => finishOrder(file, backward, grouped).length > 1).length;
}

export function qualityOf({ sources, internal, unsafeBlocks }: PortGraph): Quality {
  return {
    files: sources.size,
    lines: [...sources.values()].reduce((sum, lines) => sum + lines, 0),
    unreachableModules: [...sources.keys()].filter((file) => !internal.modules.has(file)).length,
    importCycles: countCycles(internal.edges),
    unsafeBlocks,
  };
}
