import { readFileSync } from 'node:fs';

function readGraph(text, directed) {
  const graph = new Map();
  for (const line of text.split('\n')) {
    const [from, to, written] = line.split('#')[0].trim().split(/\s+/);
    if (to === undefined) continue;
    for (const node of [from, to]) if (!graph.has(node)) graph.set(node, new Map());
    const weight = written === undefined ? (graph.get(from).get(to) ?? 1n) : BigInt(written);
    graph.get(from).set(to, weight);
    if (!directed) graph.get(to).set(from, weight);
  }
  return graph;
}

function search(graph, source, cutoff) {
  const settled = new Map();
  const shortest = new Map([[source, 0n]]);
  const queue = [{ distance: 0n, path: [source] }];
  while (queue.length) {
    const entry = queue.sort((a, b) => Number(a.distance - b.distance)).shift();
    const node = entry.path.at(-1);
    if (settled.has(node)) continue;
    settled.set(node, entry);
    for (const [neighbour, weight] of graph.get(node)) {
      const distance = entry.distance + weight;
      if (distance > cutoff || distance >= (shortest.get(neighbour) ?? Infinity)) continue;
      shortest.set(neighbour, distance);
      queue.push({ distance, path: [...entry.path, neighbour] });
    }
  }
  return settled;
}

function countHops(graph, source) {
  const hops = new Map([[source, 0]]);
  for (const [node, count] of hops) {
    for (const neighbour of graph.get(node).keys()) if (!hops.has(neighbour)) hops.set(neighbour, count + 1);
  }
  return hops;
}

function bestPaths(graph, source, target) {
  const settled = search(graph, source, Infinity);
  function pathsTo(node) {
    if (node === source) return [source];
    return [...settled].flatMap(([previous, { distance }]) => {
      const weight = graph.get(previous).get(node);
      if (weight === undefined || distance + weight !== settled.get(node).distance) return [];
      return pathsTo(previous).map((path) => `${path} ${node}`);
    });
  }
  return pathsTo(target).sort();
}

function report(graph, source, target, cutoff) {
  if (!graph.has(source)) return ['error: NodeNotFound'];
  const hops = countHops(graph, source);
  return [
    ...[...search(graph, source, cutoff).values()].map(({ distance, path }) => `${distance} ${path.join(' ')}`),
    `hops: ${[...hops]
      .map((pair) => pair.join('='))
      .sort()
      .join(' ')}`,
    ...(hops.has(target) ? bestPaths(graph, source, target).map((path) => `best: ${path}`) : ['error: NetworkXNoPath']),
  ];
}

const [kind, source, target, cutoff] = process.argv.slice(2);
const graph = readGraph(readFileSync(0, 'utf8'), kind === 'directed');
console.log(report(graph, source, target, cutoff === 'none' ? Infinity : BigInt(cutoff)).join('\n'));
