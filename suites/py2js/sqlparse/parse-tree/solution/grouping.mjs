import { isSpace } from './tokens.mjs';

const SYMBOL = 'Literal.String.Symbol';
const NUMBERS = ['Literal.Number.Float', 'Literal.Number.Integer'];
const STRINGS = ['Literal.String.Single', SYMBOL];
const VALUES = [...NUMBERS, ...STRINGS, 'Name.Placeholder', 'Name', 'Identifier', 'Function', 'Operation'];
const WHERE_ENDS = ['ORDER BY', 'GROUP BY', 'LIMIT', 'UNION', 'UNION ALL', 'EXCEPT', 'HAVING', 'INTO'];

const oneOf =
  (...names) =>
  (node) =>
    Boolean(node) && (names.includes(node.type) || names.includes(node.symbol));
const isEnclosed = oneOf('SquareBrackets', 'Parenthesis', 'Case');
const isComment = oneOf('Comment.Single', 'Comment.Multiline');
const endOf = (group) => group.children.length - (isEnclosed(group) ? 1 : 0);

function neighbour(group, index, step) {
  let found = index + step;
  while (isSpace(group.children[found])) found += step;
  return found >= (isEnclosed(group) ? 1 : 0) && found < endOf(group) ? found : -1;
}

function join({ children }, type, first, last, extend = false) {
  if (extend && children[first].type === type) {
    children[first].children.push(...children.splice(first + 1, last - first));
  } else {
    children.splice(first, last - first + 1, { type, children: children.slice(first, last + 1) });
  }
}

function comments(group) {
  const { children } = group;
  const continues = (node) => isComment(node) || node.type === 'Text.Whitespace.Newline';
  for (let index = 0; index < children.length; index++) {
    if (!isComment(children[index])) continue;
    const end = children.findIndex((node, at) => at > index && !continues(node));
    if (end >= 0) join(group, 'Comment', index, end - 1);
  }
}

const matched = (type, open, close) => (group) => {
  const opened = [];
  for (let index = 0; index < group.children.length; index++) {
    const { symbol } = group.children[index];
    if (symbol === open) opened.push(index);
    if (symbol === close && opened.length) {
      const first = opened.pop();
      join(group, type, first, index);
      index = first;
    }
  }
};

const pair =
  (type, isLeft, isRight, { extend = false, reuse = true } = {}) =>
  (group) => {
    for (let index = 0; index < group.children.length; index++) {
      while (isLeft(group.children[index])) {
        const after = neighbour(group, index, 1);
        if (!isRight(group.children[after])) break;
        join(group, type, index, after, extend);
        if (!reuse) break;
      }
    }
  };

const infix =
  (type, isMiddle, isLeft, isRight, extend = false) =>
  (group) => {
    const { children } = group;
    for (let index = 0; index < children.length; index++) {
      if (!isMiddle(children[index])) continue;
      const [before, after] = [neighbour(group, index, -1), neighbour(group, index, 1)];
      if (before < 0 || after < 0 || !isLeft(children[before]) || !isRight(children[after])) continue;
      if (type === 'Operation') children[index].type = 'Operator';
      join(group, type, before, after, extend);
      index = before;
    }
  };

function whereClauses(group) {
  for (let index = 0; index < group.children.length; index++) {
    if (group.children[index].symbol !== 'WHERE') continue;
    const end = group.children.findIndex((node, at) => at > index && WHERE_ENDS.includes(node.symbol));
    join(group, 'Where', index, (end < 0 ? endOf(group) : end) - 1);
  }
}

function dottedNames(group) {
  const { children } = group;
  const isOwner = oneOf('Name', SYMBOL, 'SquareBrackets', 'Identifier');
  const isMember = oneOf('Name', ...STRINGS, 'Wildcard', 'Function', 'SquareBrackets');
  for (let index = 0; index < children.length; index++) {
    if (children[index].symbol !== '.') continue;
    const [before, after] = [neighbour(group, index, -1), neighbour(group, index, 1)];
    if (!isOwner(children[before]) || (after < 0 && isEnclosed(group))) continue;
    join(group, 'Identifier', before, isMember(children[after]) ? after : index, true);
    index = before;
  }
}

function loneNames(group) {
  group.children.forEach((node, index) => {
    if (node.type === 'Name' || node.type === SYMBOL) join(group, 'Identifier', index, index);
  });
}

function attachComments(group) {
  for (let index = 0; index < group.children.length; index++) {
    if (group.children[index].type !== 'Comment') continue;
    const before = neighbour(group, index, -1);
    if (!group.children[before]?.children) continue;
    join(group, group.children[before].type, before, index, true);
    index = before;
  }
}

function valueRows(group) {
  const first = group.children.findIndex(oneOf('VALUES'));
  const last = group.children.findLastIndex(oneOf('Parenthesis'));
  if (first >= 0 && last > first) join(group, 'Values', first, last);
}

const everywhere = () => true;
const outsideIdentifiers = (group) => group.type !== 'Identifier';
const topLevel = () => false;

const isSubscripted = oneOf('Name', SYMBOL, 'Identifier', 'Function', 'SquareBrackets');
const isOperand = oneOf(...VALUES, 'Parenthesis', 'SquareBrackets');
const isCompared = oneOf(...VALUES, 'Parenthesis', 'Comparison', 'NULL');
const canPrecedeAs = (node) => !node.type.startsWith('Keyword') || node.symbol === 'NULL';
const isAliased = oneOf(...NUMBERS, 'Parenthesis', 'Function', 'Case', 'Identifier', 'Operation', 'Comparison');
const isListItem = oneOf(...VALUES, 'Case', 'Comparison', 'IdentifierList', 'Wildcard', 'Keyword');

const PASSES = [
  [everywhere, comments],
  [everywhere, matched('SquareBrackets', '[', ']')],
  [everywhere, matched('Parenthesis', '(', ')')],
  [everywhere, matched('Case', 'CASE', 'END')],
  [everywhere, pair('Function', oneOf('Name', 'Name.Placeholder'), oneOf('Parenthesis'))],
  [everywhere, whereClauses],
  [outsideIdentifiers, dottedNames],
  [topLevel, pair('Identifier', isSubscripted, oneOf('SquareBrackets'), { extend: true })],
  [outsideIdentifiers, loneNames],
  [outsideIdentifiers, pair('Identifier', oneOf('Identifier', ...NUMBERS), oneOf('Keyword.Order'))],
  [outsideIdentifiers, infix('Identifier', oneOf('::'), Boolean, Boolean, true)],
  [everywhere, infix('Operation', oneOf('Operator', 'Wildcard'), isOperand, isOperand)],
  [everywhere, infix('Comparison', oneOf('Operator.Comparison'), isCompared, isCompared)],
  [outsideIdentifiers, infix('Identifier', oneOf('AS'), canPrecedeAs, (node) => node.type !== 'Keyword.DML', true)],
  [everywhere, pair('Identifier', isAliased, oneOf('Identifier'), { extend: true, reuse: false })],
  [everywhere, attachComments],
  [everywhere, infix('IdentifierList', oneOf(','), isListItem, isListItem, true)],
  [topLevel, valueRows],
];

function runPass(group, enters, pass) {
  for (const child of group.children) if (child.children && enters(child)) runPass(child, enters, pass);
  pass(group);
}

export function buildTree(tokens) {
  const statement = { type: 'Statement', children: tokens };
  for (const [enters, pass] of PASSES) runPass(statement, enters, pass);
  return statement;
}
