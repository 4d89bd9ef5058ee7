// A node is a token with a type and a text, or a group with a type and children.
import { readFileSync } from 'node:fs';
import { tokenize } from './lexer.mjs';

const NUMBERS = ['Literal.Number.Integer', 'Literal.Number.Float'];
const VALUES = [
  ...NUMBERS,
  'Literal.String.Single',
  'Literal.String.Symbol',
  'Name.Placeholder',
  'Identifier',
  'Function',
  'Operation',
];

const ofType =
  (...types) =>
  (node) =>
    types.includes(node.type);
const spelled =
  (type, ...texts) =>
  (node) =>
    node.type === type && texts.includes(node.text.toUpperCase());
const keyword = (...texts) => spelled('Keyword', ...texts);
const punctuation = (text) => spelled('Punctuation', text);
const anything = () => true;

const isSpace = ofType('Text.Whitespace', 'Text.Whitespace.Newline');
const isOperand = ofType(...VALUES, 'Parenthesis');
const isComparable = (node) => isOperand(node) || keyword('NULL')(node);
const isAliasable = ofType(...NUMBERS, 'Parenthesis', 'Function', 'Case', 'Identifier', 'Operation', 'Comparison');
const isListItem = ofType(...VALUES, 'Case', 'Comparison', 'IdentifierList', 'Wildcard', 'Keyword');
const endsWhere = keyword('ORDER BY', 'GROUP BY', 'LIMIT', 'UNION', 'UNION ALL', 'EXCEPT', 'HAVING');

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
function matchRun(siblings, start, tests) {
  let index = start;
  for (const test of tests) {
    while (index > start && index < siblings.length && isSpace(siblings[index])) index++;
    if (index === siblings.length || isSpace(siblings[index]) || !test(siblings[index])) return -1;
    index++;
  }
  return index;
}

const runPass =
  (type, tests, { extending = false } = {}) =>
  ({ children }) => {
    let index = 0;
    while (index < children.length) {
      const end = matchRun(children, index, tests);
      if (end < 0) index++;
      else wrap(children, index, end, type, extending);
    }
  };

function groupWhere({ type, children }) {
  for (let start = 0; start < children.length; start++) {
    if (!keyword('WHERE')(children[start])) continue;
    const next = children.findIndex((node, index) => index > start && endsWhere(node));
    const limit = type === 'Parenthesis' ? children.length - 1 : children.length;
    wrap(children, start, next < 0 ? limit : next, 'Where');
  }
}

function groupLoneNames({ type, children }) {
  if (type === 'Identifier') return;
  children.forEach((node, index) => {
    if (ofType('Name', 'Literal.String.Symbol')(node)) wrap(children, index, index + 1, 'Identifier');
  });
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

const PASSES = [
  bracketPass('Parenthesis', punctuation('('), punctuation(')')),
  bracketPass('Case', keyword('CASE'), keyword('END')),
  runPass('Function', [ofType('Name'), ofType('Parenthesis')]),
  groupWhere,
  runPass('Identifier', [ofType('Name'), punctuation('.'), ofType('Name', 'Wildcard')]),
  groupLoneNames,
  runPass('Identifier', [ofType('Identifier', ...NUMBERS), ofType('Keyword.Order')]),
  runPass('Operation', [isOperand, ofType('Operator', 'Wildcard'), isOperand]),
  retypeMultiplication,
  runPass('Comparison', [isComparable, ofType('Operator.Comparison'), isComparable]),
  runPass('Identifier', [anything, keyword('AS'), anything], { extending: true }),
  runPass('Identifier', [isAliasable, ofType('Identifier')], { extending: true }),
  runPass('IdentifierList', [isListItem, punctuation(','), isListItem], { extending: true }),
  groupValues,
];

function applyPass(pass, node) {
  if (!node.children) return;
  for (const child of node.children) applyPass(pass, child);
  pass(node);
}

const sourceOf = (node) => node.text ?? node.children.map(sourceOf).join('');

function show(node, indent) {
  if (node.children) {
    console.log(`${indent}${node.type} <${sourceOf(node)}>`);
    for (const child of node.children) show(child, `${indent}  `);
  } else if (!isSpace(node)) {
    console.log(`${indent}${node.type} ${node.text}`);
  }
}

const statement = { type: 'Statement', children: tokenize(readFileSync(0, 'utf8')) };
for (const pass of PASSES) applyPass(pass, statement);
show(statement, '');
