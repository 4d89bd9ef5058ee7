import { isContainer, isString } from './json.mjs';
import { compileRegex } from './regex.mjs';

const TYPE_ALIASES = {
  undefined: ['missing'],
  null: ['nil', 'none'],
  string: ['str'],
  array: ['list'],
  object: ['dict'],
  boolean: ['bool'],
};

function length(value) {
  if (isString(value)) return [...value].length;
  return isContainer(value) ? Object.keys(value).length : undefined;
}

function typeOf(nodes) {
  if (nodes.length === 0) return 'undefined';
  const { value } = nodes[0];
  if (nodes.length > 1 || Array.isArray(value)) return 'array';
  return value === null ? 'null' : typeof value;
}

function isInstance(nodes, name) {
  const type = typeOf(nodes);
  if (name === type) return true;
  if (type === 'number') return name === (Number.isInteger(nodes[0].value) ? 'int' : 'float');
  return TYPE_ALIASES[type].includes(name);
}

const onlyValue = (nodes) => (nodes.length === 1 ? nodes[0].value : undefined);

const stringTest = (test) => ({
  parameters: ['value', 'value'],
  result: 'logical',
  call: (left, right) => isString(left) && isString(right) && test(left, right),
});

const regexTest = (entire) => stringTest((text, pattern) => compileRegex(pattern, { entire })?.test(text) ?? false);

const typeFunction = { parameters: ['nodes'], result: 'value', call: typeOf };
const instanceFunction = { parameters: ['nodes', 'value'], result: 'logical', call: isInstance };

export const STANDARD_FUNCTIONS = new Map([
  ['length', { parameters: ['value'], result: 'value', call: length }],
  ['count', { parameters: ['nodes'], result: 'value', call: (nodes) => nodes.length }],
  ['value', { parameters: ['nodes'], result: 'value', call: onlyValue }],
  ['match', regexTest(true)],
  ['search', regexTest(false)],
]);

export const EXTENDED_FUNCTIONS = new Map([
  ...STANDARD_FUNCTIONS,
  ['startswith', stringTest((text, prefix) => text.startsWith(prefix))],
  ['typeof', typeFunction],
  ['type', typeFunction],
  ['isinstance', instanceFunction],
  ['is', instanceFunction],
]);
