// The keywords that look at an instance without applying any subschema.
import { Float, isNumber, repr } from './json.mjs';

export const isObject = (value) => value instanceof Map;
export const showAll = (values) => values.map(repr).join(', ');
const isString = (value) => typeof value === 'string';

const TYPE_TESTS = {
  array: Array.isArray,
  boolean: (value) => typeof value === 'boolean',
  integer: (value) => isNumber(value) && Number.isInteger(Number(value)),
  null: (value) => value === null,
  number: isNumber,
  object: isObject,
  string: isString,
};

export const hasType = (instance, types) => [types].flat().some((type) => TYPE_TESTS[type](instance));

function areEqual(first, second) {
  if (isNumber(first) && isNumber(second)) return Number(first) === Number(second);
  if (Array.isArray(first) && Array.isArray(second)) {
    return first.length === second.length && first.every((item, index) => areEqual(item, second[index]));
  }
  if (isObject(first) && isObject(second)) {
    return first.size === second.size && [...first].every(([key, value]) => areEqual(value, second.get(key)));
  }
  return first === second;
}

function compilePattern(pattern) {
  try {
    return new RegExp(pattern, 'u');
  } catch {
    // Unicode mode rejects some harmless escapes that the plain mode accepts.
    return new RegExp(pattern);
  }
}

export const matchesPattern = (text, pattern) => compilePattern(pattern).test(text);

function isMultiple(number, divisor) {
  return divisor instanceof Float ? Number.isInteger(number / divisor) : number % divisor === 0;
}

const comparison = (applies, fails, phrase) => (instance, value) =>
  applies(instance) && fails(instance, value) ? [`${repr(instance)} ${phrase} ${repr(value)}`] : [];

const minimumSize = (applies, phrase) => (instance, limit) =>
  applies(instance) && [...instance].length < limit
    ? [`${repr(instance)} ${Number(limit) === 1 ? 'should be non-empty' : phrase}`]
    : [];

const maximumSize = (applies, phrase) => (instance, limit) =>
  applies(instance) && [...instance].length > limit
    ? [`${repr(instance)} ${Number(limit) === 0 ? 'is expected to be empty' : phrase}`]
    : [];

const missingNames = (instance, names) => (isObject(instance) ? names.filter((name) => !instance.has(name)) : []);

/** Each assertion takes the instance and the keyword's value, and returns its error messages. */
export const ASSERTIONS = new Map(
  Object.entries({
    type: (instance, types) =>
      hasType(instance, types) ? [] : [`${repr(instance)} is not of type ${showAll([types].flat())}`],
    const: (instance, value) => (areEqual(instance, value) ? [] : [`${repr(value)} was expected`]),
    enum: (instance, values) =>
      values.some((value) => areEqual(instance, value)) ? [] : [`${repr(instance)} is not one of ${repr(values)}`],
    minimum: comparison(isNumber, (number, limit) => number < limit, 'is less than the minimum of'),
    maximum: comparison(isNumber, (number, limit) => number > limit, 'is greater than the maximum of'),
    exclusiveMinimum: comparison(
      isNumber,
      (number, limit) => number <= limit,
      'is less than or equal to the minimum of',
    ),
    exclusiveMaximum: comparison(
      isNumber,
      (number, limit) => number >= limit,
      'is greater than or equal to the maximum of',
    ),
    multipleOf: comparison(isNumber, (number, divisor) => !isMultiple(number, divisor), 'is not a multiple of'),
    pattern: comparison(isString, (text, pattern) => !matchesPattern(text, pattern), 'does not match'),
    minLength: minimumSize(isString, 'is too short'),
    maxLength: maximumSize(isString, 'is too long'),
    minItems: minimumSize(Array.isArray, 'is too short'),
    maxItems: maximumSize(Array.isArray, 'is too long'),
    minProperties: minimumSize(isObject, 'does not have enough properties'),
    maxProperties: maximumSize(isObject, 'has too many properties'),
    uniqueItems(instance, isRequired) {
      const isRepeat = (item, index) => instance.slice(0, index).some((earlier) => areEqual(item, earlier));
      return isRequired && Array.isArray(instance) && instance.some(isRepeat)
        ? [`${repr(instance)} has non-unique elements`]
        : [];
    },
    required: (instance, names) => missingNames(instance, names).map((name) => `${repr(name)} is a required property`),
    dependentRequired: (instance, dependencies) =>
      [...dependencies]
        .filter(([key]) => isObject(instance) && instance.has(key))
        .flatMap(([key, names]) =>
          missingNames(instance, names).map((name) => `${repr(name)} is a dependency of ${repr(key)}`),
        ),
  }),
);
