import { ExpressionParser } from './expression-parser.mjs';
import { deepEqual } from './json.mjs';
import { rootNode } from './nodes.mjs';
import { Scanner } from './scanner.mjs';
import {
  combinedSelector,
  computedSelector,
  descendantSelector,
  filterSelector,
  indexSelector,
  memberSelector,
  namesSelector,
  sliceSelector,
  wildcardSelector,
} from './selectors.mjs';

const NAME = /[A-Za-z_\u0080-\uffff][\w\u0080-\uffff-]*/y;
const SHORTHAND_AHEAD = /(?=[A-Za-z_*~\u0080-\uffff])/y;
const INTEGER = /0|-?[1-9]\d*/y;

const ORIGIN_VALUES = {
  $: (scope) => scope.data,
  '^': (scope) => [scope.data],
  '@': (scope) => scope.candidate,
  _: (scope) => scope.context,
};

const singularSegment = (select) => ({ select, singular: true });
const pluralSegment = (select) => ({ select, singular: false });

const union = (left, right) => (scope) => [...left(scope), ...right(scope)];

const intersection = (left, right) => (scope) => {
  const others = right(scope);
  return left(scope).filter((node) => others.some((other) => deepEqual(node.value, other.value)));
};

class PathParser {
  constructor(text, strict) {
    this.scanner = new Scanner(text);
    this.strict = strict;
    this.expressions = new ExpressionParser(this.scanner, strict, (origin) => this.parseQuery(origin));
  }

  parse() {
    const path = this.strict ? this.parseStandardPath() : this.parseCompoundPath();
    if (!this.scanner.atEnd) this.scanner.fail('unexpected text');
    return path;
  }

  parseStandardPath() {
    return this.parseQuery(this.scanner.take('$') ?? this.scanner.fail('expected $')).nodes;
  }

  parseCompoundPath() {
    let path = this.parseExtendedPath();
    for (let operator; (operator = this.scanner.takeToken(/[|&]/y));) {
      this.scanner.skipSpace();
      if (this.scanner.atEnd) this.scanner.fail('expected a path');
      path = (operator === '|' ? union : intersection)(path, this.parseExtendedPath());
    }
    this.scanner.skipSpace();
    return path;
  }

  parseExtendedPath() {
    this.scanner.skipSpace();
    const origin = this.scanner.take(/[$^]/y);
    if (origin) return this.parseQuery(origin).nodes;
    const omitsDot = this.scanner.take(SHORTHAND_AHEAD) !== undefined;
    return this.parseQuery('$', omitsDot ? [this.parseShorthand()] : []).nodes;
  }

  /** Parses the segments after an origin, and returns the query as an operand. */
  parseQuery(origin, leadingSegments = []) {
    const segments = [...leadingSegments];
    for (let opening; (opening = this.scanner.takeToken(/\.\.?|\[/y));) segments.push(this.parseSegment(opening));
    const nodes = (scope) =>
      segments.reduce(
        (found, { select }) => found.flatMap((node) => select(node, scope)),
        [rootNode(ORIGIN_VALUES[origin](scope), origin)],
      );
    const query = { nodes, logical: (scope) => nodes(scope).length > 0 };
    if (segments.every((segment) => segment.singular)) query.value = (scope) => nodes(scope)[0]?.value;
    return query;
  }

  parseSegment(opening) {
    if (opening === '[') return this.parseBracketed();
    if (opening === '.') return this.parseShorthand();
    const { select } = this.scanner.take('[') ? this.parseBracketed() : this.parseShorthand();
    return pluralSegment(descendantSelector(select));
  }

  parseShorthand() {
    if (this.scanner.take('*')) return pluralSegment(wildcardSelector);
    const selectsNames = !this.strict && this.scanner.take('~');
    const name = this.scanner.take(NAME);
    if (selectsNames) return pluralSegment(namesSelector(name ? memberSelector(name) : wildcardSelector));
    return singularSegment(memberSelector(name ?? this.scanner.fail('expected a name')));
  }

  parseBracketed() {
    const items = this.scanner.readList(() => this.parseSelector(), ']');
    return items.length === 1 ? items[0] : pluralSegment(combinedSelector(items.map(({ select }) => select)));
  }

  parseSelector() {
    const { scanner } = this;
    const name = scanner.takeString();
    if (name !== undefined) return singularSegment(memberSelector(name));
    if (scanner.take('*')) return pluralSegment(wildcardSelector);
    if (scanner.take('?')) return pluralSegment(this.parseFilter());
    if (!this.strict && scanner.take('~')) return pluralSegment(namesSelector(this.parseNamedMembers()));
    if (!this.strict && scanner.take('$')) {
      return pluralSegment(computedSelector(this.parseQuery('$').value ?? scanner.fail('expected a singular query')));
    }
    return this.parseIndexOrSlice();
  }

  parseFilter() {
    return filterSelector(this.expressions.parseDisjunction());
  }

  parseNamedMembers() {
    if (this.scanner.take('?')) return this.parseFilter();
    const name = this.scanner.takeString();
    return name === undefined ? wildcardSelector : memberSelector(name);
  }

  parseIndexOrSlice() {
    const start = this.parseOptionalInteger();
    if (!this.scanner.takeToken(':')) {
      return singularSegment(indexSelector(start ?? this.scanner.fail('expected a selector')));
    }
    const end = this.parseOptionalInteger();
    const step = this.scanner.takeToken(':') ? this.parseOptionalInteger() : undefined;
    return pluralSegment(sliceSelector(start, end, step));
  }

  parseOptionalInteger() {
    const digits = this.scanner.takeToken(INTEGER);
    if (digits === undefined) return undefined;
    const integer = Number(digits);
    return Number.isSafeInteger(integer) ? integer : this.scanner.fail('integer out of range');
  }
}

/** Compiles a path to a function from a scope to the matching nodes. */
export const compilePath = (text, strict) => new PathParser(text, strict).parse();
