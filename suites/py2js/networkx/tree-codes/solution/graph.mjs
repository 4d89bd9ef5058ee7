/** A weighted graph that keeps its nodes and edges in order of first mention. */
export class Graph {
  #adjacency = new Map();

  constructor({ directed = false } = {}) {
    this.directed = directed;
  }

  get nodes() {
    return [...this.#adjacency.keys()];
  }

  /** Lists the edges as pairs. An undirected edge appears once, with its smaller end first. */
  get edges() {
    return this.nodes
      .flatMap((node) => this.neighbours(node).map((other) => [node, other]))
      .filter(([from, to]) => this.directed || from <= to);
  }

  addNode(node) {
    if (!this.#adjacency.has(node)) this.#adjacency.set(node, new Map());
  }

  addEdge(from, to, weight = 1) {
    this.addNode(from);
    this.addNode(to);
    this.#adjacency.get(from).set(to, weight);
    if (!this.directed) this.#adjacency.get(to).set(from, weight);
  }

  neighbours(node) {
    return [...this.#adjacency.get(node).keys()];
  }

  hasEdge(from, to) {
    return this.#adjacency.get(from).has(to);
  }

  weight(from, to) {
    return this.#adjacency.get(from).get(to);
  }

  /** Maps each reachable node to the fewest edges needed, optionally avoiding one node. */
  hopsFrom(source, avoided) {
    const hops = new Map([[source, 0]]);
    for (const [node, count] of hops) {
      for (const next of this.neighbours(node)) {
        if (next !== avoided && !hops.has(next)) hops.set(next, count + 1);
      }
    }
    return hops;
  }
}

export function printLine(label, items) {
  console.log([label, ...items].join(' '));
}
