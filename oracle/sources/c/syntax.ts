import type { Node } from 'web-tree-sitter';
import type { Syntax } from '../../mutants/find.ts';
import { SHARED_OPERATORS } from '../../mutants/mutant.ts';

/** The language wants a constant or a type in each of these. */
const FIXED = [
  'template_argument_list',
  'array_declarator',
  'enum_specifier',
  'static_assert_declaration',
  'sizeof_expression',
  'bitfield_clause',
  'decltype',
  'parameter_list',
  'attribute_specifier',
  'gnu_asm_expression',
  'subscript_designator',
];

const IMPURE = ['call_expression', 'assignment_expression', 'update_expression', 'new_expression'];
const PURE_CALL = /(^strlen|[.>](size|length))$/;

/** Zero is often a null pointer, so it changes only where it is surely a number. */
const ARITHMETIC = ['binary_expression', 'subscript_argument_list'];
const VALUES = [
  'argument_list',
  'assignment_expression',
  'return_statement',
  'init_declarator',
  'conditional_expression',
];

function isFixed(node: Node): boolean {
  const { type, parent } = node;
  if (FIXED.includes(type)) return true;
  if (type === 'declaration') return /^(static|constexpr)\b/.test(node.text);
  // An assertion prints its own text, and is no part of what a library does.
  if (type === 'call_expression') return /assert/i.test(node.firstChild?.text ?? '');
  const label =
    parent?.type === 'case_statement' ? 'value' : parent?.type.startsWith('preproc_') ? 'condition' : undefined;
  return label !== undefined && parent?.childForFieldName(label)?.id === node.id;
}

/** C is read with the grammar of C++, which takes nearly all of it. What it cannot read gets no mutants. */
export const cSyntax: Syntax = {
  grammar: 'tree-sitter-cpp/tree-sitter-cpp.wasm',
  isFunctionBody: ({ type }) => type === 'compound_statement',
  isFixed,
  operations: ['binary_expression'],
  operators: { ...SHARED_OPERATORS, '/': ['%'], '%': ['/'], '&&': ['||'], '||': ['&&'] },
  and: '&&',
  or: '||',
  wrappers: ['parenthesized_expression', 'unary_expression'],

  conditionOf(node) {
    const isLoop = ['while_statement', 'for_statement', 'do_statement'].includes(node.type);
    if (!isLoop && node.type !== 'if_statement' && node.type !== 'conditional_expression') return undefined;
    const clause = node.childForFieldName('condition');
    const condition = clause?.type === 'condition_clause' ? clause.childForFieldName('value') : clause;
    return condition?.type === 'declaration' ? undefined : { condition, isLoop };
  },

  definesOperator: (node) =>
    node.type === 'function_definition' && /\boperator\s*[=!<>]/.test(node.childForFieldName('declarator')?.text ?? ''),

  isPure: (node) =>
    node.descendantsOfType(IMPURE).every((each) => PURE_CALL.test(each.childForFieldName('function')?.text ?? '')),

  constantChanges({ type, text, parent }) {
    const places = text === '0' ? ARITHMETIC : [...ARITHMETIC, ...VALUES];
    if (!places.includes(parent?.type ?? '')) return [];
    if (type === 'number_literal') return ['($& + 1)', '($& - 1)'];
    if (type === 'char_literal') return ['((__typeof__($&))($& + 1))'];
    return type === 'true' || type === 'false' ? ['(!$&)'] : [];
  },

  calleeOf(node) {
    const callee = node.type === 'call_expression' ? node.childForFieldName('function') : null;
    return callee?.childForFieldName('field') ?? callee?.childForFieldName('name') ?? callee;
  },

  similarCalls: [
    ['strchr', 'strrchr'],
    ['strspn', 'strcspn'],
    ['strcmp', 'strcasecmp'],
    ['tolower', 'toupper'],
    ['isspace', 'isblank'],
    ['isalnum', 'isalpha'],
    ['isxdigit', 'isdigit'],
    ['floor', 'ceil'],
    ['min', 'max'],
    ['MIN', 'MAX'],
    ['front', 'back'],
    ['find_first_of', 'find_last_of'],
  ],

  isDroppable: ({ type, parent }) =>
    parent?.type === 'expression_statement' && (type === 'assignment_expression' || type === 'update_expression'),

  replacements: { true: '($&) || 1', false: '($&) && 0', nothing: '(void)0' },

  switched({ id, switch: kind }, { original, changed, inner }) {
    switch (kind) {
      case 'statement':
        return `(portjudge_on(${id}, 1) ? (void)0 : (void)(${inner}))`;
      case 'force-true':
      case 'force-false':
        return `(portjudge_force(${id}, (${inner}) ? 1 : 0, ${kind === 'force-true' ? 1 : 0}))`;
      case 'if-different':
        return `(portjudge_on(${id}, (${original}) != ${changed}) ? ${changed} : (${inner}))`;
      case 'always':
        return `(portjudge_on(${id}, 1) ? ${changed} : (${inner}))`;
    }
  },
};
