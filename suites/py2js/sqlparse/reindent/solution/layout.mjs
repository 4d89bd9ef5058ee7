import { ofKind, spelled } from './tokens.mjs';

const isClauseWord = spelled(
  'FROM',
  'AND',
  'OR',
  'GROUP BY',
  'ORDER BY',
  'UNION',
  'UNION ALL',
  'EXCEPT',
  'SET',
  'HAVING',
  'LIMIT',
  'OFFSET',
);
const isJoin = (node) => node.kind === 'Keyword' && /JOIN$/i.test(node.text);
const leaves = (node) => (node.children ? node.children.flatMap(leaves) : [node]);
const textOf = (tokens) => tokens.map((token) => token.text).join('');

/** The direct children of a group that start a line by default. */
function lineStarters({ kind, children }) {
  const starters = kind === 'Parenthesis' ? [] : children.slice(1).filter(ofKind('DML'));
  let inBetween = false;
  for (const node of children) {
    if (spelled('BETWEEN')(node)) inBetween = true;
    else if (inBetween && spelled('AND')(node)) inBetween = false;
    else if (isClauseWord(node) || isJoin(node)) starters.push(node);
  }
  return starters;
}

function breakBefore({ children }, node, margin) {
  children.splice(children.indexOf(node), 0, { kind: 'Break', text: `\n${' '.repeat(margin)}` });
}

class Layout {
  constructor(statement, width) {
    this.statement = statement;
    this.width = width;
  }

  treat(group, margin, inFunction) {
    const [first] = group.children;
    switch (group.kind) {
      case 'Where':
        breakBefore(group, first, margin);
        return this.#treatByDefault(group, margin + this.width, inFunction);
      case 'Parenthesis':
        if (group.children.some(spelled('SELECT'))) breakBefore(group, first, margin + this.width);
        return this.#treatByDefault(group, this.#column(first) + 1, inFunction);
      case 'IdentifierList':
        if (!inFunction) this.#align(group, (node) => node.kind !== 'Space' && !spelled(',')(node));
        return this.#treatByDefault(group, margin, inFunction);
      case 'Case':
        return this.#treatCase(group, inFunction);
      case 'Values':
        breakBefore(group, first, margin);
        return this.#align(group, ofKind('Parenthesis'));
      default:
        return this.#treatByDefault(group, margin, inFunction || group.kind === 'Function');
    }
  }

  #treatByDefault(group, margin, inFunction) {
    const { children } = group;
    for (const node of lineStarters(group)) {
      const previous = children.indexOf(node) - 1;
      if (children[previous]?.kind === 'Space') children.splice(previous, 1);
      breakBefore(group, node, margin);
    }
    for (const child of children) if (child.children) this.treat(child, margin, inFunction);
  }

  #treatCase(group, inFunction) {
    const column = this.#column(group);
    for (const node of group.children.filter(spelled('WHEN', 'ELSE'))) breakBefore(group, node, column + 4);
    this.#treatByDefault(group, column + 9, inFunction);
    breakBefore(group, group.children.at(-1), column);
  }

  /** Puts each item of the group under the first. */
  #align(group, isItem) {
    const [first, ...others] = group.children.filter(isItem);
    const column = this.#column(first);
    for (const item of others) breakBefore(group, item, column);
  }

  #column(node) {
    const tokens = leaves(this.statement);
    const before = textOf(tokens.slice(0, tokens.indexOf(leaves(node)[0])));
    return before.length - before.lastIndexOf('\n') - 1;
  }
}

export function layOut(statement, width) {
  new Layout(statement, width).treat(statement, 0, false);
  return textOf(leaves(statement)).replace(/ +$/gm, '');
}
