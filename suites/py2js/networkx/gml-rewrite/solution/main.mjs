import { readFileSync } from 'node:fs';
import { GmlError } from './error.mjs';
import { buildGraph } from './graph.mjs';
import { parse } from './parser.mjs';
import { writeGraph } from './writer.mjs';

try {
  const graph = buildGraph(parse(readFileSync(0, 'utf8')));
  console.log(`${graph.nodes.length} nodes, ${graph.edges.length} edges`);
  console.log(writeGraph(graph));
} catch (error) {
  if (!(error instanceof GmlError)) throw error;
  console.log(`error: ${error.message}`);
}
