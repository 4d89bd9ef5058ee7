import { Graph, printLine } from './graph.mjs';

const graph = new Graph();
for (const walk of process.argv.slice(2)) {
  [...walk].forEach((node, index) => (index === 0 ? graph.addNode(node) : graph.addEdge(walk[index - 1], node)));
}
const nodes = graph.nodes.sort();

const distinctGroups = (groups) => [...new Set(groups.map((group) => [...group].sort().join('')))].sort();
const printGroups = (label, groups) => printLine(`${label}:`, distinctGroups(groups));
const printValues = (label, valueOf) =>
  printLine(
    `${label}:`,
    nodes.map((node) => `${node}=${valueOf(node)}`),
  );
const degree = (node) => graph.neighbours(node).length;

/** Finds the nodes that no single removal of another node separates from the edge. */
function blockOf([first, second]) {
  const remainders = nodes.map((removed) =>
    graph.hopsFrom(removed === first ? second : first, removed).set(removed, 0),
  );
  return nodes.filter((node) => remainders.every((remainder) => remainder.has(node)));
}

/** Lists the maximal cliques that extend a clique, given the nodes that are adjacent to all of it. */
function maximalCliques(clique, candidates) {
  if (candidates.length === 0) return [clique];
  return candidates
    .filter((node) => clique.every((member) => member < node))
    .flatMap((node) =>
      maximalCliques(
        [...clique, node],
        candidates.filter((other) => graph.hasEdge(node, other)),
      ),
    );
}

function coreNumbers() {
  const cores = new Map();
  const remainingDegree = (node) => graph.neighbours(node).filter((other) => !cores.has(other)).length;
  let level = 0;
  while (cores.size < nodes.length) {
    const weak = nodes.find((node) => !cores.has(node) && remainingDegree(node) <= level);
    if (weak) cores.set(weak, level);
    else level++;
  }
  return cores;
}

function greedyColours() {
  const colours = new Map();
  for (const node of graph.nodes.sort((first, second) => degree(second) - degree(first))) {
    const taken = graph.neighbours(node).map((other) => colours.get(other));
    colours.set(
      node,
      [...nodes.keys()].find((colour) => !taken.includes(colour)),
    );
  }
  return colours;
}

const { edges } = graph;
const components = distinctGroups(nodes.map((node) => graph.hopsFrom(node).keys()));
const blocks = distinctGroups(edges.map(blockOf));
const cores = coreNumbers();
const colours = greedyColours();

printGroups('components', components);
printGroups(
  'cut nodes',
  nodes.filter((node) => blocks.filter((block) => block.includes(node)).length > 1),
);
printGroups(
  'bridges',
  blocks.filter((block) => block.length === 2),
);
printGroups('blocks', blocks);
printGroups('cliques', maximalCliques([], nodes));
printValues('triangles', (node) => edges.filter((ends) => ends.every((end) => graph.hasEdge(node, end))).length);
printValues('cores', (node) => cores.get(node));
printValues('colours', (node) => colours.get(node));
if (components.length > 1) {
  console.log('error: not connected');
} else {
  const eccentricity = (node) => Math.max(...graph.hopsFrom(node).values());
  const radius = Math.min(...nodes.map(eccentricity));
  printValues('eccentricity', eccentricity);
  printGroups(
    'centre',
    nodes.filter((node) => eccentricity(node) === radius),
  );
}
