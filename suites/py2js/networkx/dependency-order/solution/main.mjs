import { Graph, printLine } from './graph.mjs';

const graph = new Graph({ directed: true });
const reversed = new Graph({ directed: true });
for (const argument of process.argv.slice(2)) {
  const [from, to] = argument;
  graph.addNode(from);
  reversed.addNode(from);
  if (to !== undefined) {
    graph.addEdge(from, to, Number(argument.slice(2)));
    reversed.addEdge(to, from);
  }
}
const { nodes } = graph;
const reachable = new Map(nodes.map((node) => [node, graph.hopsFrom(node)]));
const reaches = (from, to) => reachable.get(from).has(to);
const isReady = (node, taken) => !taken.has(node) && reversed.neighbours(node).every((other) => taken.has(other));

/** Searches depth first beyond the path, and gives the edges of the first cycle or null. */
function findCycle(path, candidates, visited) {
  for (const node of candidates) {
    if (path.includes(node)) {
      return path.slice(path.indexOf(node)).map((from, index, cycle) => from + (cycle[index + 1] ?? node));
    }
    if (visited.has(node)) continue;
    visited.add(node);
    const cycle = findCycle([...path, node], graph.neighbours(node), visited);
    if (cycle) return cycle;
  }
  return null;
}

function listGenerations() {
  const generations = [];
  const taken = new Set();
  let current = nodes.filter((node) => isReady(node, taken));
  while (current.length > 0) {
    generations.push(current);
    current = current.flatMap((node) => {
      taken.add(node);
      return graph.neighbours(node).filter((successor) => isReady(successor, taken));
    });
  }
  return generations;
}

function alphabeticalOrder() {
  const taken = new Set();
  while (taken.size < nodes.length) taken.add(nodes.toSorted().find((node) => isReady(node, taken)));
  return taken;
}

const firstBest = (routes) => routes.reduce((best, route) => (route.score > best.score ? route : best), routes[0]);

function longestRoute(order) {
  const routes = new Map();
  for (const node of order) {
    const best = firstBest(
      reversed.neighbours(node).map((parent) => {
        const { score, path } = routes.get(parent);
        return { score: score + graph.weight(parent, node), path: [...path, node] };
      }),
    );
    routes.set(node, best && best.score >= 0 ? best : { score: 0, path: [node] });
  }
  return firstBest([...routes.values()]) ?? { score: 0, path: [] };
}

const cycle = findCycle([], nodes, new Set());
if (cycle) {
  const componentOf = (node) =>
    nodes
      .filter((other) => reaches(node, other) && reaches(other, node))
      .sort()
      .join('');
  printLine('cycle:', cycle);
  printLine('components:', new Set(nodes.map(componentOf).sort()));
} else {
  const generations = listGenerations();
  const { score, path } = longestRoute(generations.flat());
  const isEssential = ([from, to]) => graph.neighbours(from).every((via) => via === to || !reaches(via, to));
  printLine(
    'generations:',
    generations.map((generation) => generation.join('')),
  );
  printLine('alphabetical:', alphabeticalOrder());
  printLine('longest:', [score, ...path]);
  printLine(
    'reduction:',
    graph.edges
      .filter(isEssential)
      .map((edge) => edge.join(''))
      .sort(),
  );
  printLine('closure:', [nodes.reduce((pairs, node) => pairs + reachable.get(node).size - 1, 0)]);
}
