import { InputError } from './errors.mjs';
import { isContainer } from './json.mjs';
import { itemOf, locationOf, partsOf } from './nodes.mjs';
import { compilePath } from './path-parser.mjs';
import { formatPointer } from './pointer.mjs';

const keepFirst = (nodes, count) => nodes.slice(0, count);
const dropFirst = (nodes, count) => nodes.slice(count);
const keepLast = (nodes, count) => nodes.slice(Math.max(nodes.length - count, 0));

const STEPS = {
  limit: keepFirst,
  head: keepFirst,
  first: keepFirst,
  take: keepFirst,
  drop: dropFirst,
  skip: dropFirst,
  tail: keepLast,
  last: keepLast,
};

export const ENDINGS = {
  values: (nodes) => nodes.map((node) => node.value),
  locations: (nodes) => nodes.map(locationOf),
  items: (nodes) => nodes.map(itemOf),
  pointers: (nodes) => nodes.map((node) => formatPointer(partsOf(node))),
  first_one: (nodes) => (nodes.length > 0 ? itemOf(nodes[0]) : null),
  last_one: (nodes) => (nodes.length > 0 ? itemOf(nodes.at(-1)) : null),
};

export function narrow(nodes, [name, count]) {
  if (count < 0) throw new InputError('a count cannot be negative');
  return STEPS[name](nodes, count);
}

/** Adds a value to a tree of maps, whose leaves are values that are kept whole. */
function graft(tree, parts, value) {
  if (parts.length === 0) return value;
  if (!(tree instanceof Map)) return tree;
  const [key, ...rest] = parts;
  return tree.set(key, graft(tree.has(key) ? tree.get(key) : new Map(), rest, value));
}

function treeToJson(tree) {
  if (!(tree instanceof Map)) return tree;
  const entries = [...tree].map(([key, branch]) => [key, treeToJson(branch)]);
  return typeof entries[0][0] === 'number' ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

function project(match, found, projection) {
  if (projection === 'FLAT') return ENDINGS.values(found);
  const prefix = projection === 'ROOT' ? partsOf(match) : [];
  return treeToJson(found.reduce((tree, node) => graft(tree, [...prefix, ...partsOf(node)], node.value), new Map()));
}

export function select(matches, [projection, ...paths], strict) {
  return matches
    .filter((match) => isContainer(match.value))
    .flatMap((match) => {
      const found = paths.flatMap((path) => compilePath(path, strict)({ data: match.value, context: {} }));
      return found.length > 0 ? [project(match, found, projection)] : [];
    });
}
