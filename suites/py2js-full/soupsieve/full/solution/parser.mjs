import { directionOf } from './direction.mjs';
import { hasLanguage } from './language.mjs';
import {
  ANY,
  allOf,
  anyOf,
  attributeMatcher,
  htmlOnly,
  isScope,
  never,
  not,
  nthMatcher,
  related,
  typeMatcher,
} from './matchers.mjs';
import { PSEUDO_CLASSES } from './pseudo-classes.mjs';
import { Scanner } from './scanner.mjs';
import { asciiLower, isText } from './tree.mjs';

const COMBINATOR = /[>+~]/y;
const UNMAPPED = Symbol('the namespace of an unmapped prefix');

/** Compiles a selector list to a matcher. */
class Parser {
  constructor(text, namespaces, custom) {
    this.scanner = new Scanner(text);
    this.namespaces = namespaces;
    this.custom = custom;
    this.defaultNamespace = namespaces.get('') ?? ANY;
  }

  /** The implied namespace applies to each compound that has no type selector. */
  parse(impliedNamespace) {
    const matcher = this.parseList(impliedNamespace);
    if (this.scanner.next !== undefined) this.scanner.fail('unexpected text');
    return matcher;
  }

  atItemEnd() {
    this.scanner.skipTrivia();
    return [undefined, ',', ')'].includes(this.scanner.next);
  }

  parseList(impliedNamespace = ANY) {
    return anyOf(this.scanner.readList(() => this.parseComplex(impliedNamespace)));
  }

  takeCombinator() {
    const isSpaced = this.scanner.skipTrivia();
    return this.scanner.take(COMBINATOR) ?? (isSpaced && !this.atItemEnd() ? ' ' : undefined);
  }

  parseComplex(impliedNamespace) {
    let matcher = this.parseCompound(impliedNamespace);
    for (let combinator; (combinator = this.takeCombinator());) {
      matcher = allOf([this.parseCompound(impliedNamespace), related(combinator, 'left', matcher)]);
    }
    return matcher;
  }

  parseRelative(combinator) {
    const compound = this.parseCompound(ANY);
    const following = this.takeCombinator();
    return related(combinator, 'right', following ? allOf([compound, this.parseRelative(following)]) : compound);
  }

  parseCompound(impliedNamespace) {
    this.scanner.skipTrivia();
    const type = this.takeQualifiedName(this.defaultNamespace);
    const matchers = [];
    for (let matcher; (matcher = this.takeSubclass());) matchers.push(matcher);
    if (!type && matchers.length === 0) this.scanner.fail('expected a selector');
    return allOf([typeMatcher(type ?? { name: ANY, namespace: impliedNamespace }), ...matchers]);
  }

  takeName() {
    return this.scanner.take(/\*(?!=)/y) ? ANY : this.scanner.takeIdentifier();
  }

  takeQualifiedName(unprefixedNamespace) {
    const first = this.takeName();
    if (!this.scanner.take(/\|(?!=)/y)) return first && { name: first, namespace: unprefixedNamespace };
    return { name: this.takeName() ?? this.scanner.fail('expected a name'), namespace: this.resolvePrefix(first) };
  }

  resolvePrefix(prefix) {
    if (prefix === undefined) return '';
    return prefix === ANY ? ANY : (this.namespaces.get(prefix) ?? UNMAPPED);
  }

  takeSubclass() {
    const { scanner } = this;
    scanner.skipComments();
    switch (scanner.take(/[#.&:[]/y)) {
      case '#':
        return attributeMatcher({ name: 'id', namespace: '' }, '=', scanner.expectIdentifier());
      case '.':
        return attributeMatcher({ name: 'class', namespace: '' }, '~=', scanner.expectIdentifier());
      case '&':
        return isScope;
      case ':':
        return this.parsePseudoClass();
      case '[':
        return this.parseAttribute();
      default:
        return undefined;
    }
  }

  parseAttribute() {
    const { scanner } = this;
    scanner.skipTrivia();
    const attribute = this.takeQualifiedName('');
    if (!attribute || attribute.name === ANY) scanner.fail('expected an attribute name');
    const operator = scanner.takeToken(/[!~|^$*]?=/y);
    const value = operator && scanner.expectValue();
    const flag = operator && scanner.takeToken(/[is]/iy)?.toLowerCase();
    scanner.expectToken(/\]/y);
    if (operator === '!=') return not(attributeMatcher(attribute, '=', value, flag));
    return attributeMatcher(attribute, operator, value, flag);
  }

  parsePseudoClass() {
    const name = asciiLower(this.scanner.expectIdentifier());
    if (!this.scanner.take(/\(/y)) return PSEUDO_CLASSES.get(name) ?? this.expandCustom(`:${name}`);
    const matcher = this.parseArguments(name);
    this.scanner.expectToken(/\)/y);
    return matcher;
  }

  expandCustom(name) {
    const text = this.custom.get(name) ?? this.scanner.fail('unknown pseudo-class');
    // A definition cannot see itself, which makes any cycle an error.
    const others = new Map(this.custom);
    others.delete(name);
    return new Parser(text, this.namespaces, others).parse(ANY);
  }

  parseArguments(name) {
    const { scanner } = this;
    switch (name) {
      case 'is':
      case 'where':
      case 'matches':
        return anyOf(scanner.readList(() => (this.atItemEnd() ? never : this.parseComplex(ANY))));
      case 'not':
        return not(this.parseList());
      case 'has':
        return anyOf(scanner.readList(() => this.parseRelative(scanner.takeToken(COMBINATOR) ?? ' ')));
      case 'current':
      case 'host':
      case 'host-context':
        this.parseList();
        return never;
      case 'nth-child':
      case 'nth-last-child':
      case 'nth-of-type':
      case 'nth-last-of-type':
        return this.parseNth(name.includes('last'), name.endsWith('type'));
      case 'dir': {
        const direction = scanner.expectToken(/ltr|rtl/iy).toLowerCase();
        return htmlOnly((element) => directionOf(element) === direction);
      }
      case 'lang': {
        const ranges = this.parseValues();
        return (element) => hasLanguage(element, ranges);
      }
      case 'contains':
      case '-soup-contains':
        return this.parseContains((element) => [element.text]);
      case '-soup-contains-own':
        return this.parseContains((element) => element.contents.filter(isText));
      default:
        return scanner.fail('unknown functional pseudo-class');
    }
  }

  parseValues() {
    return this.scanner.readList(() => this.scanner.expectValue());
  }

  parseContains(textsOf) {
    const needles = this.parseValues();
    return (element) => textsOf(element).some((text) => needles.some((needle) => text.includes(needle)));
  }

  parseNth(fromEnd, ofType) {
    const formula = this.parseFormula();
    const hasFilter = !ofType && this.scanner.takeToken(/(?<!\w)of(?![\w-])/iy);
    return nthMatcher({ ...formula, fromEnd, ofType, filter: hasFilter ? this.parseList() : undefined });
  }

  parseFormula() {
    const term = this.scanner.expectToken(/even|odd|[+-]?(?:\d*n|\d+)/iy).toLowerCase();
    if (term === 'even' || term === 'odd') return { step: 2, offset: term === 'odd' ? 1 : 0 };
    if (!term.endsWith('n')) return { step: 0, offset: Number(term) };
    const step = parseInt(/\d/.test(term) ? term : term.replace('n', '1'), 10);
    const sign = this.scanner.takeToken(/[+-]/y);
    return { step, offset: sign ? Number(sign + this.scanner.expectToken(/\d+/y)) : 0 };
  }
}

export function compileSelector(text, namespaces, custom) {
  const definitions = Object.entries(custom ?? {}).map(([name, definition]) => [asciiLower(name), definition]);
  const parser = new Parser(text, new Map(Object.entries(namespaces ?? {})), new Map(definitions));
  return parser.parse(parser.defaultNamespace);
}
