import { ofKind, spelled } from './tokens.mjs';

const VALUES = ['Number', 'String', 'Symbol', 'Placeholder', 'Identifier', 'Function', 'Operation'];
const endsWhere = spelled('ORDER BY', 'GROUP BY', 'LIMIT', 'UNION', 'UNION ALL', 'EXCEPT', 'HAVING', ')');
const isOperand = ofKind(...VALUES, 'Parenthesis');
const isComparable = (node) => isOperand(node) || spelled('NULL')(node);
const isListItem = ofKind(...VALUES, 'Case', 'Comparison', 'IdentifierList', 'Wildcard', 'Keyword');
const takesAlias = ofKind('Number', 'Parenthesis', 'Function', 'Case', 'Identifier', 'Operation', 'Comparison');
const anything = () => true;

function enclose(nodes, first, last, kind) {
  nodes.splice(first, last - first + 1, { kind, children: nodes.slice(first, last + 1) });
}

function extend(nodes, first, last, kind) {
  if (nodes[first].kind === kind) nodes[first].children.push(...nodes.splice(first + 1, last - first));
  else enclose(nodes, first, last, kind);
}

/** Where a run of siblings that pass the tests ends, white space aside; undefined if none starts at `first`. */
function runEnd(nodes, first, tests) {
  let index = first - 1;
  for (const test of tests) {
    do index++;
    while (index > first && nodes[index]?.kind === 'Space');
    if (index >= nodes.length || nodes[index].kind === 'Space' || !test(nodes[index])) return undefined;
  }
  return index;
}

/** A pass that joins each run of siblings passing the tests. The result can start the next run. */
const runs =
  (kind, join, ...tests) =>
  ({ children }) => {
    for (let first = 0; first < children.length;) {
      const last = runEnd(children, first, tests);
      if (last === undefined) first++;
      else join(children, first, last, kind);
    }
  };

const brackets =
  (kind, open, close) =>
  ({ children }) => {
    const opened = [];
    for (let index = 0; index < children.length; index++) {
      if (spelled(open)(children[index])) opened.push(index);
      else if (spelled(close)(children[index]) && opened.length > 0) {
        const first = opened.pop();
        enclose(children, first, index, kind);
        index = first;
      }
    }
  };

function whereClauses({ children }) {
  for (let first; (first = children.findIndex(spelled('WHERE'))) >= 0;) {
    const end = children.findIndex((node, index) => index > first && endsWhere(node));
    enclose(children, first, (end < 0 ? children.length : end) - 1, 'Where');
  }
}

function loneNames(group) {
  if (group.kind !== 'Identifier') runs('Identifier', enclose, ofKind('Name', 'Symbol'))(group);
}

function valueRows({ children }) {
  const first = children.findIndex(spelled('VALUES'));
  const last = children.findLastIndex(ofKind('Parenthesis'));
  if (first >= 0 && last > first) enclose(children, first, last, 'Values');
}

const PASSES = [
  brackets('Parenthesis', '(', ')'),
  brackets('Case', 'CASE', 'END'),
  runs('Function', enclose, ofKind('Name'), ofKind('Parenthesis')),
  whereClauses,
  runs('Identifier', enclose, ofKind('Name'), spelled('.'), ofKind('Name', 'Wildcard')),
  loneNames,
  runs('Identifier', enclose, ofKind('Identifier', 'Number'), ofKind('Order')),
  runs('Operation', enclose, isOperand, ofKind('Operator', 'Wildcard'), isOperand),
  runs('Comparison', enclose, isComparable, ofKind('Comparator'), isComparable),
  runs('Identifier', extend, anything, spelled('AS'), anything),
  runs('Identifier', extend, takesAlias, ofKind('Identifier')),
  runs('IdentifierList', extend, isListItem, spelled(','), isListItem),
  valueRows,
];

function applyInnerFirst(pass, group) {
  for (const child of group.children) if (child.children) applyInnerFirst(pass, child);
  pass(group);
}

export function groupStatement(tokens) {
  const statement = { kind: 'Statement', children: tokens };
  for (const pass of PASSES) applyInnerFirst(pass, statement);
  return statement;
}
