import type { Node } from 'web-tree-sitter';
import type { Syntax } from '../../mutants/find.ts';
import { SHARED_OPERATORS } from '../../mutants/mutant.ts';

/** Patterns must be literal, and an f-string can print the text of its own expressions. */
const FIXED = [
  'case_pattern',
  'interpolation',
  'type',
  'decorator',
  'parameters',
  'lambda_parameters',
  'assert_statement',
  'raise_statement',
  'concatenated_string',
];

const IMPURE = ['call', 'await', 'yield', 'named_expression'];

function isField(node: Node, parentType: string, field: string): boolean {
  return node.parent?.type === parentType && node.parent.childForFieldName(field)?.id === node.id;
}

/** A plain string can lose its last character where it is data, but not where it is a key or a docstring. */
function stringChanges({ text, parent }: Node): string[] {
  const isData = ['argument_list', 'comparison_operator', 'binary_operator', 'return_statement'].includes(
    parent?.type ?? '',
  );
  return isData && /^b?["'][ -~]{2,}["']$/.test(text) && !/^b?(["'])\1\1/.test(text) ? ['($&[:-1])'] : [];
}

export const pythonSyntax: Syntax = {
  grammar: 'tree-sitter-python/tree-sitter-python.wasm',
  isFunctionBody: (node) => isField(node, 'function_definition', 'body'),
  isFixed: ({ type }) => FIXED.includes(type),
  operations: ['comparison_operator', 'binary_operator', 'boolean_operator'],
  operators: { ...SHARED_OPERATORS, '//': ['%'], and: ['or'], or: ['and'], in: ['not in'] },
  and: 'and',
  or: 'or',
  wrappers: ['parenthesized_expression', 'not_operator'],

  conditionOf(node) {
    if (node.type === 'conditional_expression') return { condition: node.namedChild(1), isLoop: false };
    if (node.type === 'if_clause') return { condition: node.namedChild(0), isLoop: false };
    if (!['if_statement', 'elif_clause', 'while_statement'].includes(node.type)) return undefined;
    return { condition: node.childForFieldName('condition'), isLoop: node.type === 'while_statement' };
  },

  definesOperator: (node) =>
    node.type === 'function_definition' &&
    /^__(eq|ne|lt|le|gt|ge|contains)__$/.test(node.childForFieldName('name')?.text ?? ''),

  isPure: (node) =>
    node
      .descendantsOfType(IMPURE)
      .every((each) => /^(len|ord|abs)$/.test(each.childForFieldName('function')?.text ?? '')),

  constantChanges(node) {
    if (node.type === 'integer') return ['($& + 1)', '($& - 1)'];
    if (node.type === 'true' || node.type === 'false') return ['(not $&)'];
    return node.type === 'string' ? stringChanges(node) : [];
  },

  calleeOf(node) {
    const callee = node.type === 'call' ? node.childForFieldName('function') : null;
    return callee?.type === 'attribute' ? callee.childForFieldName('attribute') : callee;
  },

  similarCalls: [
    ['find', 'rfind'],
    ['index', 'rindex'],
    ['split', 'rsplit'],
    ['partition', 'rpartition'],
    ['strip', 'lstrip'],
    ['strip', 'rstrip'],
    ['lower', 'upper'],
    ['ljust', 'rjust'],
    ['startswith', 'endswith'],
    ['isalnum', 'isalpha'],
    ['min', 'max'],
    ['any', 'all'],
    ['floor', 'ceil'],
    ['match', 'search'],
  ],

  isDroppable(node) {
    const statement = node.parent;
    const hasEffect =
      node.type === 'call' ||
      node.type === 'augmented_assignment' ||
      (node.type === 'assignment' &&
        node.firstChild?.type !== 'identifier' &&
        node.firstChild?.type !== 'pattern_list');
    if (!hasEffect || statement?.type !== 'expression_statement' || statement.namedChildCount > 1) return false;
    // Its switch is an `if`, which needs the line to itself.
    const { row } = node.startPosition;
    const before = statement.previousSibling ?? statement.parent?.previousSibling;
    return before?.endPosition.row !== row && statement.nextSibling?.type !== ';';
  },

  replacements: { true: '($&) or True', false: '($&) and False', nothing: 'None' },

  switched({ id, switch: kind }, { original, changed, inner }) {
    switch (kind) {
      case 'statement':
        return `if not _portjudge_on(${id}): ${inner}`;
      case 'force-true':
      case 'force-false':
        return `(_portjudge_force(${id}, (${inner}), ${kind === 'force-true' ? 'True' : 'False'}))`;
      case 'if-different':
        return `(${changed} if _portjudge_on(${id}, (${original}) != ${changed}) else (${inner}))`;
      case 'always':
        return `(${changed} if _portjudge_on(${id}) else (${inner}))`;
    }
  },
};
