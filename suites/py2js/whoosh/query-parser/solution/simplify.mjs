import { isDeepStrictEqual } from 'node:util';

function withBoost(node, boost) {
  const [left, right] = node.children;
  if (node.kind === 'AndNot') return { ...node, children: [withBoost(left, boost), right] };
  if (node.kind === 'AndMaybe') return { ...node, children: [withBoost(left, boost), withBoost(right, boost)] };
  return { ...node, boost };
}

const liftChildren = (node) => node.children.map((child) => withBoost(child, child.boost * node.boost));
const isFirstOfItsValue = (node, index, nodes) => nodes.findIndex((other) => isDeepStrictEqual(node, other)) === index;

export function simplify(node) {
  const simplified = node.children.map(simplify);
  if (node.kind !== 'And' && node.kind !== 'Or') return { ...node, children: simplified };

  const children = simplified
    .flatMap((child) => (child.kind === node.kind ? liftChildren(child) : [child]))
    .filter(isFirstOfItsValue);
  if (children.length !== 1) return { ...node, children };

  const [only] = children;
  return only.boost === 1 && node.boost === 1 ? only : withBoost(only, only.boost * node.boost);
}
