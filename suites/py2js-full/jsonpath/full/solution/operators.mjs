import { compareCodePoints, deepEqual, hasMember, isString } from './json.mjs';

function lessThan(left, right) {
  if (isString(left) && isString(right)) return compareCodePoints(left, right) < 0;
  return typeof left === 'number' && typeof right === 'number' && left < right;
}

function contains(container, item) {
  if (Array.isArray(container)) return container.some((element) => deepEqual(element, item));
  if (isString(container)) return isString(item) && container.includes(item);
  return hasMember(container, item);
}

/** The binary operators on values, where `undefined` stands for Nothing. */
export const OPERATORS = {
  '==': deepEqual,
  '!=': (left, right) => !deepEqual(left, right),
  '<': lessThan,
  '>': (left, right) => lessThan(right, left),
  '<=': (left, right) => lessThan(left, right) || deepEqual(left, right),
  '>=': (left, right) => lessThan(right, left) || deepEqual(left, right),
  in: (item, container) => contains(container, item),
  contains,
};
