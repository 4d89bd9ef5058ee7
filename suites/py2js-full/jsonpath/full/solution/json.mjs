export const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
export const isContainer = (value) => typeof value === 'object' && value !== null;
export const isString = (value) => typeof value === 'string';
export const hasMember = (value, name) => isObject(value) && isString(name) && Object.hasOwn(value, name);

/** Lists the index and value of each element, or the name and value of each member. */
export function entriesOf(value) {
  if (Array.isArray(value)) return [...value.entries()];
  return isObject(value) ? Object.entries(value) : [];
}

export function deepEqual(left, right) {
  if (!isContainer(left) || !isContainer(right)) return left === right;
  if (Array.isArray(left) !== Array.isArray(right)) return false;
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => Object.hasOwn(right, key) && deepEqual(left[key], right[key]))
  );
}

export function compareCodePoints(left, right) {
  const shared = Math.min(left.length, right.length);
  for (let index = 0; index < shared; index++) {
    const difference = left.codePointAt(index) - right.codePointAt(index);
    if (difference !== 0) return difference;
  }
  return left.length - right.length;
}

/** Python writes small fractions with an exponent of at least two digits. */
function serializeNumber(number) {
  if (number === 0 || Math.abs(number) >= 1e-4) return String(number);
  return number.toExponential().replace(/e-(\d)$/, 'e-0$1');
}

/** Writes compact JSON with sorted keys. */
export function serialize(value) {
  if (Array.isArray(value)) return `[${value.map(serialize).join(',')}]`;
  if (isObject(value)) {
    const names = Object.keys(value).sort(compareCodePoints);
    return `{${names.map((name) => `${JSON.stringify(name)}:${serialize(value[name])}`).join(',')}}`;
  }
  return typeof value === 'number' ? serializeNumber(value) : JSON.stringify(value);
}
