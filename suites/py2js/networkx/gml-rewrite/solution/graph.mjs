import { GmlError } from './error.mjs';

/** Removes a key from the map and returns its values. */
function take(map, key) {
  const values = map.get(key) ?? [];
  map.delete(key);
  return values;
}

function takeRequired(map, key, owner) {
  if (!map.has(key)) throw new GmlError(`${owner} has no '${key}' attribute`);
  return take(map, key)[0];
}

function readNodes(maps) {
  const numbers = new Map();
  const labels = new Set();
  const nodes = maps.map((attributes, number) => {
    const id = takeRequired(attributes, 'id', `node #${number}`);
    if (numbers.has(id)) throw new GmlError(`node id ${id} is duplicated`);
    const label = takeRequired(attributes, 'label', `node #${number}`);
    if (labels.has(label)) throw new GmlError(`node label '${label}' is duplicated`);
    numbers.set(id, number);
    labels.add(label);
    return { label, attributes };
  });
  return { nodes, numbers };
}

function readEdges(maps, numbers, directed) {
  const seen = new Set();
  return maps.map((attributes, index) => {
    const name = `edge #${index}`;
    const ids = [];
    for (const end of ['source', 'target']) {
      const id = takeRequired(attributes, end, name);
      if (!numbers.has(id)) throw new GmlError(`${name} has undefined ${end} ${id}`);
      ids.push(id);
    }
    const ends = ids.map((id) => numbers.get(id));
    if (!directed) ends.sort((a, b) => a - b);
    if (seen.has(ends.join())) throw new GmlError(`${name} (${ids.join(directed ? '->' : '--')}) is duplicated`);
    seen.add(ends.join());
    return { source: ends[0], target: ends[1], attributes };
  });
}

export function buildGraph(document) {
  const graphs = take(document, 'graph');
  if (graphs.length === 0) throw new GmlError('input contains no graph');
  if (graphs.length > 1) throw new GmlError('input contains more than one graph');

  const [attributes] = graphs;
  const directed = take(attributes, 'directed')[0] === 1n;
  const { nodes, numbers } = readNodes(take(attributes, 'node'));
  const edges = readEdges(take(attributes, 'edge'), numbers, directed);
  return { directed, attributes, nodes, edges };
}
