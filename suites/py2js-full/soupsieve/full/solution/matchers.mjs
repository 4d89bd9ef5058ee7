// A matcher is a predicate on an element and on the element that `:scope` stands for.
import { asciiLower } from './tree.mjs';

export const never = () => false;
export const isScope = (element, scope) => element === scope;
export const not = (matcher) => (element, scope) => !matcher(element, scope);
export const allOf = (matchers) => (element, scope) => matchers.every((matcher) => matcher(element, scope));
export const anyOf = (matchers) => (element, scope) => matchers.some((matcher) => matcher(element, scope));
export const htmlOnly = (matcher) => (element) => !element.isXml && matcher(element);

/** For each combinator, the elements that may stand on its left and on its right. */
const COMBINATORS = {
  ' ': { left: (element) => element.ancestors, right: (element) => element.descendants },
  '>': { left: (element) => element.ancestors.slice(0, 1), right: (element) => element.children },
  '~': { left: (element) => element.precedingSiblings, right: (element) => element.followingSiblings },
  '+': {
    left: (element) => element.precedingSiblings.slice(0, 1),
    right: (element) => element.followingSiblings.slice(0, 1),
  },
};

export const related = (combinator, side, matcher) => (element, scope) =>
  COMBINATORS[combinator][side](element).some((other) => matcher(other, scope));

const VALUE_TESTS = {
  '=': (actual, wanted) => actual === wanted,
  '~=': (actual, wanted) => wanted !== '' && actual.split(/[ \t\r\n\f]/).includes(wanted),
  '|=': (actual, wanted) => actual === wanted || actual.startsWith(`${wanted}-`),
  '^=': (actual, wanted) => wanted !== '' && actual.startsWith(wanted),
  '$=': (actual, wanted) => wanted !== '' && actual.endsWith(wanted),
  '*=': (actual, wanted) => wanted !== '' && actual.includes(wanted),
};

export const ANY = Symbol('any name or namespace');

/** Tells whether an element or attribute has a name and a namespace, either of which may be ANY. */
const hasName = (node, { name, namespace }, isXml) =>
  (namespace === ANY || namespace === node.namespace) &&
  (name === ANY || node.name === (isXml ? name : asciiLower(name)));

export const typeMatcher = (qualifiedName) => (element) => hasName(element, qualifiedName, element.isXml);

export const attributeMatcher = (qualifiedName, operator, wanted, flag) => (element) =>
  element.attributes.some((attribute) => {
    if (!hasName(attribute, qualifiedName, element.isXml)) return false;
    if (!operator) return true;
    const ignoresCase = flag ? flag === 'i' : !element.isXml && attribute.name === 'type';
    const fold = (text) => (ignoresCase ? text.toLowerCase() : text);
    return VALUE_TESTS[operator](fold(attribute.value), fold(wanted));
  });

/** Matches the elements whose position among the counted siblings is `step * n + offset`. */
export const nthMatcher =
  ({ step = 0, offset = 1, fromEnd, ofType, filter = () => true }) =>
  (element, scope) => {
    if (!filter(element, scope)) return false;
    const isCounted = ofType ? typeMatcher(element) : filter;
    const passed = fromEnd ? element.followingSiblings : element.precedingSiblings;
    const distance = passed.filter((sibling) => isCounted(sibling, scope)).length + 1 - offset;
    return step === 0 ? distance === 0 : distance % step === 0 && distance / step >= 0;
  };
