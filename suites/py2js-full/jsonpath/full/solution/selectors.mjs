// A selector maps a node and a scope to nodes. A scope has `data` and `context`,
// and inside a filter also the `candidate` and its `key`.
import { entriesOf, hasMember, isObject, isString } from './json.mjs';
import { childNode, nameNode } from './nodes.mjs';

export const memberSelector = (name) => (node) => (hasMember(node.value, name) ? [childNode(node, name)] : []);

export const indexSelector = (index) => (node) => {
  if (!Array.isArray(node.value)) return [];
  const position = index < 0 ? index + node.value.length : index;
  return position >= 0 && position < node.value.length ? [childNode(node, position)] : [];
};

export const wildcardSelector = (node) => entriesOf(node.value).map(([key]) => childNode(node, key));

export const sliceSelector =
  (start, end, step = 1) =>
  (node) => {
    if (!Array.isArray(node.value) || step === 0) return [];
    const { length } = node.value;
    const [lowest, highest] = step > 0 ? [0, length] : [-1, length - 1];
    const clamp = (bound) => Math.min(Math.max(bound < 0 ? bound + length : bound, lowest), highest);
    const first = clamp(start ?? (step > 0 ? 0 : Infinity));
    const stop = clamp(end ?? (step > 0 ? Infinity : -Infinity));
    const nodes = [];
    for (let index = first; step > 0 ? index < stop : index > stop; index += step) nodes.push(childNode(node, index));
    return nodes;
  };

export const filterSelector = (test) => (node, scope) =>
  entriesOf(node.value)
    .filter(([key, candidate]) => test({ ...scope, key, candidate }))
    .map(([key]) => childNode(node, key));

/** Selects the names of the members that another selector selects. */
export const namesSelector = (selector) => (node, scope) =>
  isObject(node.value) ? selector(node, scope).map((member) => nameNode(node, member.steps.at(-1).key)) : [];

/** Selects by a name or index that is computed from the scope. */
export const computedSelector = (computeKey) => (node, scope) => {
  const key = computeKey(scope);
  if (isString(key)) return memberSelector(key)(node);
  return Number.isInteger(key) ? indexSelector(key)(node) : [];
};

export const combinedSelector = (selectors) => (node, scope) => selectors.flatMap((selector) => selector(node, scope));

export function descendantSelector(selector) {
  const visit = (node, scope) => [
    ...selector(node, scope),
    ...wildcardSelector(node).flatMap((child) => visit(child, scope)),
  ];
  return visit;
}
