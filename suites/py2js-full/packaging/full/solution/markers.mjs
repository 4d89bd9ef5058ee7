import { InvalidInputError, attempt } from './errors.mjs';
import { normalizeName } from './names.mjs';
import { Scanner } from './scanner.mjs';
import { Specifier } from './specifiers.mjs';

const NAME_VARIABLES = ['extra', 'extras', 'dependency_groups'];
const VARIABLES = new Set([
  'python_version',
  'python_full_version',
  'os_name',
  'sys_platform',
  'platform_release',
  'platform_system',
  'platform_version',
  'platform_machine',
  'platform_python_implementation',
  'implementation_name',
  'implementation_version',
  ...NAME_VARIABLES,
]);
const OLD_SPELLINGS = new Map([
  ['os.name', 'os_name'],
  ['sys.platform', 'sys_platform'],
  ['platform.version', 'platform_version'],
  ['platform.machine', 'platform_machine'],
  ['platform.python_implementation', 'platform_python_implementation'],
  ['python_implementation', 'platform_python_implementation'],
]);
const CONTEXT_DEFAULTS = { metadata: { extra: '' }, lock_file: { extras: [], dependency_groups: [] } };
const PLAIN_OPERATORS = {
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '==': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '>=': (left, right) => left >= right,
  '>': (left, right) => left > right,
  in: (left, right) => right.includes(left),
  'not in': (left, right) => !right.includes(left),
};

function parseOperand(scanner) {
  const quoted = scanner.accept(/'[^']*'|"[^"]*"/y);
  if (quoted) return { text: quoted.slice(1, -1) };
  const word = scanner.expect(/[\w.]+/y);
  const variable = OLD_SPELLINGS.get(word) ?? word;
  if (!VARIABLES.has(variable)) throw new InvalidInputError(`Unknown variable: ${word}`);
  return { variable };
}

function normalizeValue(value) {
  return Array.isArray(value) ? value.map(normalizeName) : normalizeName(value);
}

class Comparison {
  constructor(scanner) {
    const left = parseOperand(scanner);
    this.operator = scanner.expect(/===|[=~!<>]=|[<>]|\b(?:not[ \t]+)?in\b/y).replace(/\s+/, ' ');
    this.operands = [left, parseOperand(scanner)];
  }

  evaluate(environment) {
    const values = this.operands.map(({ variable, text }) => text ?? environment[variable] ?? '');
    const comparesNames = this.operands.some(({ variable }) => NAME_VARIABLES.includes(variable));
    const [left, right] = comparesNames ? values.map(normalizeValue) : values;
    const specifier = typeof right === 'string' && attempt(() => new Specifier(this.operator + right));
    if (specifier) return specifier.contains(String(left), true);
    const compare = PLAIN_OPERATORS[this.operator];
    if (!compare) throw new InvalidInputError(`Undefined comparison: ${this}`);
    return compare(left, right);
  }

  toString() {
    const comparesExtra = this.operands.some(({ variable }) => variable === 'extra');
    return this.operands
      .map(({ variable, text }) => variable ?? `"${comparesExtra ? normalizeName(text) : text}"`)
      .join(` ${this.operator} `);
  }
}

/** Alternatives joined by `or`, each a list of terms joined by `and`. */
class Expression {
  constructor(alternatives) {
    this.alternatives = alternatives;
  }

  evaluate(environment) {
    return this.alternatives
      .map((terms) => terms.map((term) => term.evaluate(environment)))
      .some((results) => results.every(Boolean));
  }

  toString() {
    const formatTerm = (term) => (term instanceof Expression ? `(${term})` : String(term));
    return this.alternatives.map((terms) => terms.map(formatTerm).join(' and ')).join(' or ');
  }
}

function parseTerm(scanner) {
  if (!scanner.accept(/\(/y)) return new Comparison(scanner);
  const expression = parseExpression(scanner);
  scanner.expect(/\)/y);
  return expression;
}

function parseExpression(scanner) {
  const alternatives = [];
  do {
    const terms = [parseTerm(scanner)];
    while (scanner.accept(/\band\b/y)) terms.push(parseTerm(scanner));
    alternatives.push(terms);
  } while (scanner.accept(/\bor\b/y));
  return alternatives.flat().length === 1 ? alternatives[0][0] : new Expression(alternatives);
}

export class Marker {
  constructor(text) {
    const scanner = new Scanner(text);
    this.expression = parseExpression(scanner);
    scanner.expectEnd();
  }

  evaluate(environment, context) {
    return this.expression.evaluate({ ...CONTEXT_DEFAULTS[context], ...environment });
  }

  equals(other) {
    return String(this) === String(other);
  }

  toString() {
    return String(this.expression);
  }
}
