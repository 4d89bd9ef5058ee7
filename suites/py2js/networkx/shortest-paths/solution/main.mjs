import { readFileSync } from 'node:fs';
import { Graph, printLine } from './graph.mjs';

const [kind, source, target, cutoffText] = process.argv.slice(2);
const cutoff = cutoffText === 'none' ? Infinity : Number(cutoffText);
const graph = new Graph({ directed: kind === 'directed' });
for (const line of readFileSync(0, 'utf8').split('\n')) {
  const [from, to, weight] = line.split('#')[0].match(/\S+/g) ?? [];
  if (to === undefined) continue;
  const isRepeat = graph.nodes.includes(from) && graph.hasEdge(from, to);
  if (weight !== undefined || !isRepeat) graph.addEdge(from, to, Number(weight ?? 1));
}

/** Maps each reachable node to its distance and path, in the order of settling. */
function settleAll() {
  const settled = new Map();
  const queue = [{ node: source, distance: 0, path: [source] }];
  while (queue.length > 0) {
    // The sort is stable, so of equally distant entries the one queued first wins.
    const { node, distance, path } = queue.sort((first, second) => first.distance - second.distance).shift();
    if (settled.has(node)) continue;
    settled.set(node, { distance, path });
    for (const next of graph.neighbours(node)) {
      queue.push({ node: next, distance: distance + graph.weight(node, next), path: [...path, next] });
    }
  }
  return settled;
}

function bestPathsTo(node, settled) {
  if (node === source) return [source];
  const isPredecessor = (other) =>
    graph.hasEdge(other, node) &&
    settled.get(other).distance + graph.weight(other, node) === settled.get(node).distance;
  return [...settled.keys()]
    .filter(isPredecessor)
    .flatMap((other) => bestPathsTo(other, settled))
    .map((path) => `${path} ${node}`);
}

if (graph.nodes.includes(source)) {
  const settled = settleAll();
  for (const { distance, path } of settled.values()) {
    if (distance <= cutoff) printLine(distance, path);
  }
  printLine('hops:', [...graph.hopsFrom(source)].map(([node, hops]) => `${node}=${hops}`).sort());
  if (settled.has(target))
    console.log(
      bestPathsTo(target, settled)
        .sort()
        .map((path) => `best: ${path}`)
        .join('\n'),
    );
  else console.log('error: NetworkXNoPath');
} else {
  console.log('error: NodeNotFound');
}
