import { EXTENDED_FUNCTIONS, STANDARD_FUNCTIONS } from './functions.mjs';
import { isString } from './json.mjs';
import { OPERATORS } from './operators.mjs';
import { compileRegex } from './regex.mjs';

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const FUNCTION_OPENING = /[a-z][a-z0-9_]*\(/y;
const REGEX_LITERAL = /\/(?:\\.|[^/\\])+\/[aims]*/sy;

const STANDARD_SYNTAX = {
  or: '||',
  and: '&&',
  not: '!',
  operator: /[=!<>]=|[<>]/y,
  origin: /[$@]/y,
  keyword: /(?:true|false|null)\b/y,
  functions: STANDARD_FUNCTIONS,
};

const EXTENDED_SYNTAX = {
  or: /\|\||or\b/y,
  and: /&&|and\b/y,
  not: /!|not\b/y,
  operator: /[=!<>]=|[<>]|=~|in\b|contains\b/y,
  origin: /[$@^_]/y,
  keyword: /(?:[Tt]rue|[Ff]alse|[Nn]ull|[Nn]il|[Nn]one|undefined|missing)\b/y,
  functions: EXTENDED_FUNCTIONS,
};

const KEYWORD_VALUES = { true: true, false: false, null: null, nil: null, none: null };

/**
 * Compiles filter expressions to functions of a scope. An operand offers one such
 * function for each role that it can play: `value`, `logical`, `nodes` or `list`.
 */
export class ExpressionParser {
  constructor(scanner, strict, parseQuery) {
    this.scanner = scanner;
    this.strict = strict;
    this.syntax = strict ? STANDARD_SYNTAX : EXTENDED_SYNTAX;
    this.parseQuery = parseQuery;
  }

  parseDisjunction() {
    const tests = [this.parseConjunction()];
    while (this.scanner.takeToken(this.syntax.or)) tests.push(this.parseConjunction());
    return (scope) => tests.some((test) => test(scope));
  }

  parseConjunction() {
    const tests = [this.parseCondition()];
    while (this.scanner.takeToken(this.syntax.and)) tests.push(this.parseCondition());
    return (scope) => tests.every((test) => test(scope));
  }

  parseCondition() {
    if (this.scanner.takeToken(this.syntax.not)) {
      const test = this.inRole(this.parseOperand(), 'logical');
      return (scope) => !test(scope);
    }
    const left = this.parseOperand();
    const operator = this.scanner.takeToken(this.syntax.operator);
    if (operator === undefined) return this.inRole(left, 'logical');
    if (operator === '=~') return this.parseRegexTest(this.inRole(left, 'value'));
    const allowsList = operator === 'in' || operator === 'contains';
    const [leftValue, rightValue] = [left, this.parseOperand()].map((operand) =>
      this.inRole(operand, allowsList && operand.list ? 'list' : 'value'),
    );
    return (scope) => OPERATORS[operator](leftValue(scope), rightValue(scope));
  }

  parseRegexTest(subject) {
    const literal = this.scanner.expectToken(REGEX_LITERAL);
    const closing = literal.lastIndexOf('/');
    const flags = literal.includes('i', closing) ? 'i' : '';
    const regex = compileRegex(literal.slice(1, closing), { entire: true, flags });
    if (!regex) this.scanner.fail('malformed regular expression');
    return (scope) => {
      const text = subject(scope);
      return isString(text) && regex.test(text);
    };
  }

  inRole(operand, role) {
    return operand?.[role] ?? this.scanner.fail(`expected an operand of type ${role}`);
  }

  parseOperand() {
    const { scanner } = this;
    scanner.skipSpace();
    if (scanner.take('(')) {
      const logical = this.parseDisjunction();
      scanner.expectToken(')');
      return { logical };
    }
    const origin = scanner.take(this.syntax.origin);
    if (origin) return this.parseQuery(origin);
    const opening = scanner.take(FUNCTION_OPENING);
    if (opening) return this.parseCall(opening.slice(0, -1));
    if (!this.strict && scanner.take('#')) return { value: (scope) => scope.key };
    if (!this.strict && scanner.take('[')) {
      const items = scanner.takeToken(']') ? [] : scanner.readList(() => this.parseLiteral(), ']');
      return { list: () => items };
    }
    const literal = this.parseLiteral();
    return { value: () => literal };
  }

  parseLiteral() {
    const number = this.scanner.take(NUMBER);
    if (number) return Number(number);
    const keyword = this.scanner.take(this.syntax.keyword);
    if (keyword) return KEYWORD_VALUES[keyword.toLowerCase()];
    return this.scanner.takeString() ?? this.scanner.fail('expected a literal');
  }

  parseCall(name) {
    const { parameters, result, call } = this.syntax.functions.get(name) ?? this.scanner.fail('unknown function');
    const operands = this.scanner.readList(() => this.parseOperand(), ')');
    if (operands.length !== parameters.length) this.scanner.fail('wrong number of arguments');
    const inputs = operands.map((operand, index) => this.inRole(operand, parameters[index]));
    return { [result]: (scope) => call(...inputs.map((input) => input(scope))) };
  }
}
