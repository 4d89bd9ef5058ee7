import { Graph, printLine } from './graph.mjs';

const CODE_OFFSET = 63;
const LONG_SIZE_MARK = 63;

/** A failure whose message is the name of the matching Python exception. */
class GraphError extends Error {}

const range = (length) => Array.from({ length }, (_, index) => index);
const nodePairs = (size) => range(size).flatMap((high) => range(high).map((low) => [low, high]));

function emptyGraph(size) {
  const graph = new Graph();
  for (const node of range(size)) graph.addNode(node);
  return graph;
}

function readPrufer(sequence) {
  const size = sequence.length + 2;
  if (sequence.some((node) => node < 0 || node >= size)) throw new GraphError('NetworkXError');
  const graph = emptyGraph(size);
  const remaining = new Set(graph.nodes);
  sequence.forEach((parent, index) => {
    const leaf = [...remaining].find((node) => !sequence.includes(node, index));
    graph.addEdge(leaf, parent);
    remaining.delete(leaf);
  });
  graph.addEdge(...remaining);
  return graph;
}

function writePrufer(graph) {
  const size = graph.nodes.length;
  if (size < 2) throw new GraphError('NetworkXPointlessConcept');
  if (graph.edges.length !== size - 1 || graph.hopsFrom(0).size !== size) throw new GraphError('NotATree');
  const remaining = new Set(graph.nodes);
  const remainingNeighbours = (node) => graph.neighbours(node).filter((other) => remaining.has(other));
  return range(size - 2).map(() => {
    const leaf = [...remaining].find((node) => remainingNeighbours(node).length === 1);
    remaining.delete(leaf);
    return remainingNeighbours(leaf)[0];
  });
}

function readGraph6(text) {
  const values = [...Buffer.from(text.replace(/^>>graph6<</, ''))].map((code) => code - CODE_OFFSET);
  if (values.some((value) => value < 0 || value > 63)) throw new GraphError('ValueError');
  const isLong = values[0] === LONG_SIZE_MARK;
  const size = isLong ? values[1] * 4096 + values[2] * 64 + values[3] : values[0];
  const data = values.slice(isLong ? 4 : 1);
  if (data.length !== Math.ceil((size * (size - 1)) / 12)) throw new GraphError('NetworkXError');
  const bits = data.map((value) => value.toString(2).padStart(6, '0')).join('');
  const graph = emptyGraph(size);
  nodePairs(size).forEach((pair, index) => {
    if (bits[index] === '1') graph.addEdge(...pair);
  });
  return graph;
}

function writeGraph6(graph) {
  const size = graph.nodes.length;
  const header = size < LONG_SIZE_MARK ? [size] : [LONG_SIZE_MARK, size >> 12, (size >> 6) & 63, size & 63];
  const bits = nodePairs(size)
    .map((pair) => Number(graph.hasEdge(...pair)))
    .join('');
  const data = (bits.match(/.{1,6}/g) ?? []).map((group) => parseInt(group.padEnd(6, '0'), 2));
  return String.fromCharCode(...[...header, ...data].map((value) => value + CODE_OFFSET));
}

const [form, ...words] = process.argv.slice(2);
try {
  const graph = form === 'prufer' ? readPrufer(words.map(Number)) : readGraph6(words[0]);
  const edges = graph.edges.sort((first, second) => first[0] - second[0] || first[1] - second[1]);
  printLine(
    `${graph.nodes.length} nodes:`,
    edges.map((edge) => edge.join('-')),
  );
  printLine('graph6:', [writeGraph6(graph)]);
  printLine('prufer:', writePrufer(graph));
} catch (error) {
  if (!(error instanceof GraphError)) throw error;
  console.log(`error: ${error.message}`);
}
