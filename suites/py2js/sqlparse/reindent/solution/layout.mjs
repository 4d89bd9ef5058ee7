import { isSpace, keyword, ofType, punctuation } from './grouping.mjs';

const isClauseWord = keyword(
  'FROM',
  'AND',
  'OR',
  'GROUP BY',
  'ORDER BY',
  'UNION',
  'UNION ALL',
  'EXCEPT',
  'SET',
  'VALUES',
  'HAVING',
  'LIMIT',
  'OFFSET',
);
const isComma = punctuation(',');
const isJoin = (node) => node.type === 'Keyword' && /JOIN$/i.test(node.text);
const leaves = (node) => (node.children ? node.children.flatMap(leaves) : [node]);
const textOf = (tokens) => tokens.map((token) => token.text).join('');

/** The direct children of a group that start a line by default. */
function lineStarters({ type, children }) {
  const starters = type === 'Parenthesis' ? [] : children.slice(1).filter(ofType('Keyword.DML'));
  let awaited = 0;
  for (const node of children) {
    if (keyword('BETWEEN')(node)) awaited++;
    else if (awaited > 0 && keyword('AND')(node)) awaited--;
    else if (isClauseWord(node) || isJoin(node)) {
      starters.push(node);
      awaited = 0;
    }
  }
  return starters;
}

function breakBefore({ children }, node, margin) {
  children.splice(children.indexOf(node), 0, { type: 'Text.Whitespace', text: `\n${' '.repeat(margin)}` });
}

function trimEnd(nodes, kept) {
  while (isSpace(nodes.at(-1 - kept))) nodes.splice(-1 - kept, 1);
}

function cleanSpaces(group) {
  for (const child of group.children) if (child.children) cleanSpaces(child);
  if (group.type === 'IdentifierList') {
    group.children = group.children.filter((node, index, all) => !isSpace(node) || !isComma(all[index + 1]));
  }
  const { children } = group;
  if (group.type === 'Parenthesis') {
    while (isSpace(children[1])) children.splice(1, 1);
    trimEnd(children, 1);
    trimEnd(children.at(-2).children ?? [], 0);
  }
  children.forEach((node, index) => {
    if (isSpace(node)) node.text = index === 0 || isSpace(children[index - 1]) ? '' : ' ';
  });
}

function spaceCommas(group) {
  group.children = group.children.flatMap((node, index, all) =>
    isComma(node) && !isSpace(all[index + 1]) ? [node, { type: 'Text.Whitespace', text: ' ' }] : [node],
  );
}

class Layout {
  constructor(statement, width) {
    this.statement = statement;
    this.width = width;
  }

  treat(group, margin, inFunction) {
    const [first] = group.children;
    switch (group.type) {
      case 'Where':
        breakBefore(group, first, margin);
        return this.#treatByDefault(group, margin + this.width, inFunction);
      case 'Parenthesis':
        if (group.children.some(ofType('Keyword.DML'))) breakBefore(group, first, margin + this.width);
        return this.#treatByDefault(group, this.#column(first) + 1, inFunction);
      case 'IdentifierList':
        if (inFunction) spaceCommas(group);
        else this.#align(group, (node) => !isSpace(node) && !isComma(node));
        return this.#treatByDefault(group, margin, inFunction);
      case 'Case':
        return this.#treatCase(group, inFunction);
      case 'Values':
        breakBefore(group, first, margin);
        return this.#align(group, ofType('Parenthesis'));
      default:
        return this.#treatByDefault(group, margin, inFunction || group.type === 'Function');
    }
  }

  #treatByDefault(group, margin, inFunction) {
    const { children } = group;
    for (const node of lineStarters(group)) {
      const previous = children.indexOf(node) - 1;
      if (isSpace(children[previous])) children.splice(previous, 1);
      breakBefore(group, node, margin);
    }
    for (const child of children) if (child.children) this.treat(child, margin, inFunction);
  }

  #treatCase(group, inFunction) {
    const column = this.#column(group);
    for (const node of group.children.filter(keyword('WHEN', 'ELSE'))) breakBefore(group, node, column + 4);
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
  cleanSpaces(statement);
  new Layout(statement, width).treat(statement, 0, false);
  return textOf(leaves(statement)).replace(/('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")| +$/gm, '$1');
}
