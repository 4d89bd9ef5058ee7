import { branch } from './nodes.mjs';
import { phrase, range, word } from './operands.mjs';

const INFIX = { AND: 'And', OR: 'Or', ANDNOT: 'AndNot', ANDMAYBE: 'AndMaybe' };

class Scanner {
  #position = 0;

  constructor(text) {
    this.text = text;
  }

  /** Consumes and returns a match of the sticky pattern, or null. */
  take(pattern) {
    pattern.lastIndex = this.#position;
    const match = pattern.exec(this.text);
    if (match) this.#position = pattern.lastIndex;
    return match;
  }
}

function resolveNot(items) {
  for (let index; (index = items.lastIndexOf('NOT')) >= 0;) items.splice(index, 2, branch('Not', [items[index + 1]]));
}

/** `growable` holds the nodes to which a further operator of their own kind appends. */
function resolveInfix(items, operator, growable) {
  const kind = INFIX[operator];
  for (let index; (index = items.indexOf(operator)) >= 0;) {
    const [left, , right] = items.slice(index - 1);
    const node = left.kind === kind && growable.has(left) ? left : branch(kind, [left]);
    node.children.push(right);
    if (kind === 'And' || kind === 'Or') growable.add(node);
    items.splice(index - 1, 3, node);
  }
}

class Parser {
  #growable = new Set();

  constructor(query) {
    this.scanner = new Scanner(query);
  }

  group(field) {
    const items = [];
    while (!this.scanner.take(/ *(\)|$)/y)) {
      this.scanner.take(/ +/y);
      const operator = this.scanner.take(/NOT(?= )|(?<= )(AND|OR|ANDNOT|ANDMAYBE)(?= )/y);
      const item = operator ? operator[0] : this.#boostedOperand(field);
      if (item) items.push(item);
    }
    resolveNot(items);
    for (const operator of Object.keys(INFIX)) resolveInfix(items, operator, this.#growable);
    const node = branch('And', items);
    this.#growable.add(node);
    return node;
  }

  #boostedOperand(groupField) {
    const node = this.#operand(this.scanner.take(/(title|body|tag):/y)?.[1] ?? groupField);
    const boost = this.scanner.take(/\^([\d.]+)/y);
    if (node && boost) node.boost = Number(boost[1]);
    return node;
  }

  #operand(field) {
    if (this.scanner.take(/\(/y)) return this.group(field);
    const quoted = this.scanner.take(/"([^"]*)"(?:~(\d+))?/y);
    if (quoted) return phrase(field, quoted[1], quoted[2]);
    const bracketed = this.scanner.take(/[[{].*?[\]}]/y);
    if (bracketed) return range(field, bracketed[0]);
    return word(field, this.scanner.take(/[^ ()^]+/y)[0]);
  }
}

export const parse = (query) => new Parser(query).group('body');
