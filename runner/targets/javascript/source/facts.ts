import { posix } from 'node:path';
import type { AnyNode, CallExpression, NewExpression, Program } from 'acorn';
import { PORT_ROOT } from '../../graph.ts';
import { boundNames, nameOf, type Scope, scopeOf, type Visit, visitAll } from './scopes.ts';
import { apiOf, Evaluator, pathOf } from './values.ts';

/** One place where a file loads a module. */
export interface Load {
  specifier: string;
  offset: number;
  /** `path` is a worker's file: no package, and no extension is added. */
  by: 'import' | 'require' | 'path';
  /** The absolute path that it is resolved against, if not the file's own. */
  base?: string;
  /** The exports that it must have. */
  names?: string[];
  /** Whether `names` are all that the file can reach of the module. */
  onlyNames?: boolean;
  /** Whether the load is an `export * from`. */
  passesOn?: boolean;
  /** Whether the specifier came out of a map in `package.json`, which is not consulted twice. */
  isMapped?: boolean;
}

interface Mention {
  name: string;
  offset: number;
}

/** What one file says by itself. */
export interface Facts {
  loads: Load[];
  exports: string[];
  /** Parts of the runtime that need no import, by dotted name. */
  apis: Mention[];
  /** Names that no scope declares. */
  free: Mention[];
  /** Properties read from the namespace of another module. */
  members: (Mention & { specifier: string })[];
  /** Constant strings that are run as code. */
  inline: { code: string; offset: number }[];
}

export const noFacts = (): Facts => ({ loads: [], exports: [], apis: [], free: [], members: [], inline: [] });

function readDeclaration(node: AnyNode, { loads, exports }: Facts): void {
  const load = (source: { value?: unknown; start: number }, more: Partial<Load>): void => {
    loads.push({ specifier: String(source.value), offset: source.start, by: 'import', ...more });
  };
  if (node.type === 'ImportDeclaration') {
    const named = node.specifiers.flatMap((part) => (part.type === 'ImportSpecifier' ? [nameOf(part.imported)] : []));
    const hasDefault = node.specifiers.some((part) => part.type === 'ImportDefaultSpecifier');
    const onlyNames = named.length > 0 && named.length === node.specifiers.length;
    load(node.source, { names: hasDefault ? ['default', ...named] : named, onlyNames });
  } else if (node.type === 'ExportAllDeclaration') {
    if (node.exported) exports.push(nameOf(node.exported));
    load(node.source, { passesOn: !node.exported });
  } else if (node.type === 'ExportDefaultDeclaration') exports.push('default');
  else if (node.type === 'ExportNamedDeclaration') {
    const { declaration, specifiers, source } = node;
    const declared = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
    for (const part of declared) for (const { name } of part ? boundNames(part.id) : []) exports.push(name);
    for (const part of specifiers) exports.push(nameOf(part.exported));
    if (source) load(source, { names: specifiers.map((part) => nameOf(part.local)), onlyNames: true });
  }
}

function readCall(node: CallExpression | NewExpression, scope: Scope, evaluator: Evaluator, facts: Facts): void {
  const callee = evaluator.value(node.callee, scope);
  if (typeof callee !== 'object') return;
  const api = apiOf(callee);
  const offset = node.start;
  const text = evaluator.text(api === 'global.Function' ? node.arguments.at(-1) : node.arguments[0], scope);
  if (text === undefined) return;
  if ('requireFrom' in callee) facts.loads.push({ specifier: text, offset, by: 'require', base: callee.requireFrom });
  else if (api === 'process.getBuiltinModule') {
    facts.loads.push({ specifier: text.replace(/^(node:)?/, 'node:'), offset, by: 'require' });
  } else if (api === 'process.binding') facts.apis.push({ name: `process.binding.${text}`, offset });
  else if (api === 'global.eval' || api === 'global.Function') facts.inline.push({ code: text, offset });
  else if (api === 'worker_threads.Worker') {
    if (text.startsWith('data:')) facts.loads.push({ specifier: text, offset, by: 'import' });
    else if (!/^(file:|\.{0,2}\/(?![/*]))/.test(text)) facts.inline.push({ code: text, offset });
    else facts.loads.push({ specifier: posix.resolve(PORT_ROOT, pathOf(text)), offset, by: 'path' });
  }
}

function readReference({ node, scope, parent }: Visit, evaluator: Evaluator, facts: Facts): void {
  if (parent?.type === 'UnaryExpression' && parent.operator === 'typeof') return;
  const offset = node.start;
  const api = apiOf(evaluator.value(node, scope));
  if (api !== undefined) facts.apis.push({ name: api, offset });
  if (node.type === 'Identifier' && !scopeOf(node.name, scope)) facts.free.push({ name: node.name, offset });
  if (node.type !== 'MemberExpression') return;
  const [owner, name] = [evaluator.value(node.object, scope), evaluator.key(node, scope)];
  if (typeof owner === 'object' && 'namespace' in owner && name !== undefined && node.object.type === 'Identifier') {
    facts.members.push({ specifier: owner.namespace, name, offset });
  }
}

export function factsOf(program: Program, file: string): Facts {
  const facts = noFacts();
  const evaluator = new Evaluator(file);
  for (const node of program.body) readDeclaration(node, facts);
  for (const visit of visitAll(program).sort((a, b) => a.node.start - b.node.start)) {
    const { node, scope } = visit;
    if (node.type === 'Identifier' || node.type === 'MemberExpression') readReference(visit, evaluator, facts);
    else if (node.type === 'CallExpression' || node.type === 'NewExpression') readCall(node, scope, evaluator, facts);
    else if (node.type === 'ImportExpression') {
      const specifier = evaluator.text(node.source, scope);
      if (specifier !== undefined) facts.loads.push({ specifier, offset: node.start, by: 'import' });
    }
  }
  return facts;
}
