import type { AnyNode, Identifier, Literal, Pattern, Program } from 'acorn';

/** Where a name gets its value: an expression or an imported module, then a chain of properties. */
export interface Binding {
  source?: Visit | string;
  keys: string[];
}

export interface Scope {
  names: Map<string, Binding>;
  parent?: Scope;
  isFunction: boolean;
}

export interface Visit {
  node: AnyNode;
  scope: Scope;
  parent?: AnyNode;
}

const FUNCTIONS = /^(Function(Declaration|Expression)|ArrowFunctionExpression|StaticBlock)$/;
const BLOCKS = /^(BlockStatement|For(In|Of)?Statement|SwitchStatement|CatchClause|ClassExpression)$/;

export function nameOf(node: Identifier | Literal): string {
  return node.type === 'Identifier' ? node.name : String(node.value);
}

export function scopeOf(name: string, start: Scope): Scope | undefined {
  let scope: Scope | undefined = start;
  while (scope !== undefined && !scope.names.has(name)) scope = scope.parent;
  return scope;
}

/** The names that a pattern binds. `keys` lead from the whole value to a name's part, where that is plain. */
export function boundNames(pattern: Pattern): { name: string; keys?: string[] }[] {
  const found = [];
  const pending: [Pattern | null, string[]?][] = [[pattern, []]];
  for (const [node, keys] of pending) {
    if (node?.type === 'Identifier') found.push({ name: node.name, keys });
    else if (node?.type === 'AssignmentPattern') pending.push([node.left, keys]);
    else if (node?.type === 'RestElement') pending.push([node.argument]);
    else if (node?.type === 'ArrayPattern') for (const element of node.elements) pending.push([element]);
    else if (node?.type === 'ObjectPattern') {
      for (const part of node.properties) {
        if (part.type === 'RestElement') pending.push([part]);
        else if (part.computed || keys === undefined) pending.push([part.value]);
        else pending.push([part.value, [...keys, nameOf(part.key as Identifier | Literal)]]);
      }
    }
  }
  return found;
}

function bind(scope: Scope, pattern: Pattern | null | undefined, source?: Visit): void {
  for (const { name, keys } of pattern ? boundNames(pattern) : []) {
    scope.names.set(name, keys ? { source, keys } : { keys: [] });
  }
}

function declare({ node, scope }: Visit, inner: Scope): void {
  if (node.type === 'VariableDeclaration') {
    let home = scope;
    while (node.kind === 'var' && !home.isFunction && home.parent) home = home.parent;
    for (const { id, init } of node.declarations) bind(home, id, init ? { node: init, scope } : undefined);
  } else if (node.type === 'ImportDeclaration') {
    for (const part of node.specifiers) {
      const keys = part.type === 'ImportNamespaceSpecifier' ? [] : ['default'];
      if (part.type === 'ImportSpecifier') keys[0] = nameOf(part.imported);
      scope.names.set(part.local.name, { source: String(node.source.value), keys });
    }
  } else if (node.type === 'CatchClause') bind(inner, node.param);
  else if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') bind(scope, node.id);
  else if (node.type === 'FunctionExpression' || node.type === 'ClassExpression') bind(inner, node.id);
  if ('params' in node) for (const parameter of node.params) bind(inner, parameter);
}

/** Whether a field holds a name that is no variable, like the `b` of `a.b`. */
function isLabel(node: AnyNode, field: string): boolean {
  if (field === 'key' || field === 'property') return !('computed' in node && node.computed);
  return ['label', 'meta', 'specifiers', 'exported'].includes(field);
}

/** Every node but literals and labels, each with its scope. It does not recurse, so depth costs no stack. */
export function visitAll(program: Program): Visit[] {
  const visits: Visit[] = [{ node: program, scope: { names: new Map(), isFunction: true } }];
  for (const visit of visits) {
    const { node, scope } = visit;
    const isFunction = FUNCTIONS.test(node.type);
    const inner = isFunction || BLOCKS.test(node.type) ? { names: new Map(), parent: scope, isFunction } : scope;
    declare(visit, inner);
    for (const [field, value] of Object.entries(node)) {
      if (typeof value !== 'object' || isLabel(node, field)) continue;
      for (const child of (Array.isArray(value) ? value : [value]) as (AnyNode | null)[]) {
        if (child?.type !== undefined && child.type !== 'Literal') {
          visits.push({ node: child, scope: inner, parent: node });
        }
      }
    }
  }
  const assigned = new Set<Binding>();
  for (const { node, scope } of visits) {
    if (node.type !== 'AssignmentExpression' || node.left.type !== 'Identifier') continue;
    const binding = scopeOf(node.left.name, scope)?.names.get(node.left.name);
    if (binding === undefined) continue;
    // A name that is given two values has no known one.
    const isFirst =
      binding.source === undefined && !assigned.has(binding) && ['=', '??=', '||='].includes(node.operator);
    binding.source = isFirst ? { node: node.right, scope } : undefined;
    assigned.add(binding);
  }
  return visits;
}
