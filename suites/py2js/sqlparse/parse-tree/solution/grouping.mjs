// A node is a token with a type and a text, or a group with a type and children.
import { anyPhrase, tokenize } from './lexer.mjs';

const EXTRA_TOKENS = [
  [/::?/y, 'Punctuation'],
  [/(?<![\w\])])\[[^[\]]+\]/y, 'Name'],
  [/[[\]]/y, 'Punctuation'],
  [anyPhrase('GO(?![(.])'), 'Keyword'],
];

const NUMBERS = ['Literal.Number.Integer', 'Literal.Number.Float'];
const NAMES = ['Name', 'Literal.String.Symbol'];
const VALUES = [
  ...NUMBERS,
  ...NAMES,
  'Literal.String.Single',
  'Name.Placeholder',
  'Identifier',
  'Function',
  'Operation',
];

export const ofType =
  (...types) =>
  (node) =>
    types.includes(node?.type);
const spelled =
  (type, ...texts) =>
  (node) =>
    node?.type === type && texts.includes(node.text.toUpperCase());
export const keyword = (...texts) => spelled('Keyword', ...texts);
export const punctuation = (text) => spelled('Punctuation', text);
const anything = () => true;

export const isSpace = ofType('Text.Whitespace', 'Text.Whitespace.Newline');
const isBracketed = ofType('SquareBrackets', 'Parenthesis');
const isDelimited = ofType('SquareBrackets', 'Parenthesis', 'Case');
const isQualifier = ofType(...NAMES, 'SquareBrackets', 'Identifier');
const isMember = ofType(...NAMES, 'Literal.String.Single', 'Wildcard', 'Function', 'SquareBrackets');
const isIndexable = ofType(...NAMES, 'Identifier', 'Function', 'SquareBrackets');
const isOperand = ofType(...VALUES, 'Parenthesis', 'SquareBrackets');
const isComparable = (node) => ofType(...VALUES, 'Parenthesis', 'Comparison')(node) || keyword('NULL')(node);
const isAliasable = ofType(...NUMBERS, 'Parenthesis', 'Function', 'Case', 'Identifier', 'Operation', 'Comparison');
const mayPrecedeAs = (node) => !node.type.startsWith('Keyword') || keyword('NULL')(node);
const mayFollowAs = (node) => node.type !== 'Keyword.DML';
const isListItem = ofType(...VALUES, 'Case', 'Comparison', 'IdentifierList', 'Wildcard', 'Keyword');
const endsWhere = keyword('ORDER BY', 'GROUP BY', 'LIMIT', 'UNION', 'UNION ALL', 'EXCEPT', 'HAVING', 'INTO');

/** Replaces the siblings from the start up to, but not including, the end by one group. */
function wrap(siblings, start, end, type, extending = false) {
  const [first, ...rest] = siblings.slice(start, end);
  const head = extending && first.type === type ? first.children : [first];
  siblings.splice(start, end - start, { type, children: [...head, ...rest] });
}

const bracketPass =
  (type, opens, closes) =>
  ({ children }) => {
    const openings = [];
    for (let index = 0; index < children.length; index++) {
      if (opens(children[index])) {
        openings.push(index);
      } else if (closes(children[index]) && openings.length > 0) {
        const start = openings.pop();
        wrap(children, start, index + 1, type);
        index = start;
      }
    }
  };

/** Gives the end of a run that starts here and passes the tests, skipping white space, or else -1. */
function matchRun(group, start, tests) {
  const { children } = group;
  const margin = isDelimited(group) ? 1 : 0;
  if (start < margin || isSpace(children[start])) return -1;
  let index = start;
  for (const test of tests) {
    while (isSpace(children[index])) index++;
    if (index >= children.length - margin || !test(children[index])) return -1;
    index++;
  }
  return index;
}

const runPass =
  (type, tests, { extending = false, chaining = true } = {}) =>
  (group) => {
    let index = 0;
    while (index < group.children.length) {
      const end = matchRun(group, index, tests);
      if (end >= 0) wrap(group.children, index, end, type, extending);
      if (end < 0 || !chaining) index++;
    }
  };

function groupWhere(group) {
  const { children } = group;
  for (let start = 0; start < children.length; start++) {
    if (!keyword('WHERE')(children[start])) continue;
    const next = children.findIndex((node, index) => index > start && endsWhere(node));
    const limit = isBracketed(group) ? children.length - 1 : children.length;
    wrap(children, start, next < 0 ? limit : next, 'Where');
  }
}

function groupQualifiedNames(group) {
  const head = [isQualifier, punctuation('.')];
  let index = 0;
  while (index < group.children.length) {
    const mayDangle = !isDelimited(group) || matchRun(group, index, [...head, anything]) >= 0;
    const end = Math.max(matchRun(group, index, [...head, isMember]), mayDangle ? matchRun(group, index, head) : -1);
    if (end < 0) index++;
    else wrap(group.children, index, end, 'Identifier', true);
  }
}

function retypeMultiplication({ type, children }) {
  if (type !== 'Operation') return;
  for (const star of children.filter(ofType('Wildcard'))) star.type = 'Operator';
}

function groupValues({ children }) {
  const start = children.findIndex(keyword('VALUES'));
  const last = children.findLastIndex(ofType('Parenthesis'));
  if (start >= 0 && last > start) wrap(children, start, last + 1, 'Values');
}

function groupComments({ children }) {
  const isComment = ofType('Comment.Single', 'Comment.Multiline');
  const endsRun = (node) => !isComment(node) && node.type !== 'Text.Whitespace.Newline';
  for (let start = 0; start < children.length; start++) {
    const end = children.findIndex((node, index) => index > start && endsRun(node));
    if (isComment(children[start]) && end >= 0) wrap(children, start, end, 'Comment');
  }
}

function attachComments({ children }) {
  for (let index = 0; index < children.length; index++) {
    const before = children.findLastIndex((node, at) => at < index && !isSpace(node));
    if (children[index].type !== 'Comment' || !children[before]?.children) continue;
    children[before].children.push(...children.splice(before + 1, index - before));
    index = before;
  }
}

/** Makes a pass work on inner groups first, but not inside those of the skipped type. */
const deep = (pass, skipped) =>
  function apply(group) {
    for (const child of group.children) if (child.children && child.type !== skipped) apply(child);
    pass(group);
  };
const outsideIdentifiers = (pass) => deep(pass, 'Identifier');

const PASSES = [
  groupComments,
  deep(bracketPass('SquareBrackets', punctuation('['), punctuation(']'))),
  deep(bracketPass('Parenthesis', punctuation('('), punctuation(')'))),
  deep(bracketPass('Case', keyword('CASE'), keyword('END'))),
  deep(runPass('Function', [ofType('Name', 'Name.Placeholder'), ofType('Parenthesis')])),
  deep(groupWhere),
  outsideIdentifiers(groupQualifiedNames),
  runPass('Identifier', [isIndexable, ofType('SquareBrackets')], { extending: true }),
  outsideIdentifiers(runPass('Identifier', [ofType(...NAMES)])),
  outsideIdentifiers(runPass('Identifier', [ofType('Identifier', ...NUMBERS), ofType('Keyword.Order')])),
  outsideIdentifiers(runPass('Identifier', [anything, punctuation('::'), anything], { extending: true })),
  deep(runPass('Operation', [isOperand, ofType('Operator', 'Wildcard'), isOperand])),
  deep(retypeMultiplication),
  deep(runPass('Comparison', [isComparable, ofType('Operator.Comparison'), isComparable])),
  outsideIdentifiers(runPass('Identifier', [mayPrecedeAs, keyword('AS'), mayFollowAs], { extending: true })),
  deep(runPass('Identifier', [isAliasable, ofType('Identifier')], { extending: true, chaining: false })),
  deep(attachComments),
  deep(runPass('IdentifierList', [isListItem, punctuation(','), isListItem], { extending: true })),
  groupValues,
];

function splitStatements(tokens) {
  const statements = [[]];
  let level = 0;
  let hasEnded = false;
  for (const token of tokens) {
    if (hasEnded && !ofType('Text.Whitespace', 'Comment.Single')(token)) {
      statements.push([]);
      [level, hasEnded] = [0, false];
    }
    statements.at(-1).push(token);
    if (punctuation('(')(token)) level++;
    if (punctuation(')')(token) || keyword('END')(token)) level--;
    hasEnded ||= (punctuation(';')(token) && level <= 0) || (token.type === 'Keyword' && token.text === 'GO');
  }
  return statements.filter((statement) => !statement.every(isSpace));
}

/** Gives the tree of each statement in the text. */
export function parse(source) {
  return splitStatements(tokenize(source, EXTRA_TOKENS)).map((children) => {
    const statement = { type: 'Statement', children };
    for (const pass of PASSES) pass(statement);
    return statement;
  });
}

export const sourceOf = (node) => node.text ?? node.children.map(sourceOf).join('');
