import { posix } from 'node:path';
import type { AnyNode, CallExpression, NewExpression } from 'acorn';
import { PORT_ROOT } from '../../graph.ts';
import { isBuiltin } from '../builtins.ts';
import { type Binding, type Scope, scopeOf } from './scopes.ts';

/**
 * What an expression is known to be: a string (a URL counts as its text), a part of the runtime by its dotted name
 * (`module.createRequire`, `global.WebAssembly`), a `require` function, or the namespace of another module.
 */
export type Value = string | { api: string } | { requireFrom: string } | { namespace: string } | undefined;

const MAX_DEPTH = 64;
const MAX_NAME = 100;
const MAX_TEXT = 2 ** 16;

export function apiOf(value: Value): string | undefined {
  return typeof value === 'object' && 'api' in value ? value.api : undefined;
}

export function urlOf(path: string): string {
  return `file://${path.split('/').map(encodeURIComponent).join('/')}`;
}

/** The path that a `file:` URL names. Any other text is returned as it is. */
export function pathOf(text: string): string {
  if (!text.startsWith('file:') || !URL.canParse(text)) return text;
  try {
    return decodeURIComponent(new URL(text).pathname);
  } catch {
    return text;
  }
}

function moduleValue(specifier: Value): Value {
  if (typeof specifier !== 'string') return undefined;
  return isBuiltin(specifier) ? { api: specifier.replace(/^node:/, '') } : { namespace: specifier };
}

/** Folds the constant expressions of one file, far enough to tell what it loads. It runs none of the code. */
export class Evaluator {
  readonly #known = new Map<AnyNode, Value>();
  readonly #constants: Map<string, Value>;
  #depth = 0;

  constructor(file: string) {
    const path = `${PORT_ROOT}/${file}`;
    const require = { requireFrom: path };
    this.#constants = new Map<string, Value>([
      ['global.globalThis', { api: 'global' }],
      ['global.global', { api: 'global' }],
      ['global.process', { api: 'process' }],
      ['global.URL', { api: 'url.URL' }],
      ['global.require', require],
      ['global.module.require', require],
      ['process.mainModule.require', require],
      ['global.__filename', path],
      ['global.__dirname', posix.dirname(path)],
      ['meta.filename', path],
      ['meta.dirname', posix.dirname(path)],
      ['meta.url', urlOf(path)],
      ['module.Module', { api: 'module' }],
      ['path.posix', { api: 'path' }],
    ]);
  }

  value(node: AnyNode | undefined, scope: Scope): Value {
    if (node === undefined || this.#depth > MAX_DEPTH) return undefined;
    if (this.#known.has(node)) return this.#known.get(node);
    this.#known.set(node, undefined);
    this.#depth += 1;
    const value = this.#fold(node, scope);
    this.#depth -= 1;
    if (typeof value === 'string' && value.length > MAX_TEXT) return undefined;
    this.#known.set(node, value);
    return value;
  }

  text(node: AnyNode | undefined, scope: Scope): string | undefined {
    const value = this.value(node, scope);
    return typeof value === 'string' ? value : undefined;
  }

  /** The name of the property that a member expression reads. */
  key({ computed, property }: AnyNode & { type: 'MemberExpression' }, scope: Scope): string | undefined {
    return !computed && property.type === 'Identifier' ? property.name : this.text(property, scope);
  }

  #fold(node: AnyNode, scope: Scope): Value {
    switch (node.type) {
      case 'Literal':
        return typeof node.value === 'string' ? node.value : undefined;
      case 'TemplateElement':
        return node.value.cooked ?? undefined;
      case 'TemplateLiteral': {
        const parts = node.quasis.flatMap((quasi, index) => [quasi, ...node.expressions.slice(index, index + 1)]);
        return this.#texts(parts, scope)?.join('');
      }
      case 'BinaryExpression':
        return node.operator === '+' ? this.#texts([node.left, node.right], scope)?.join('') : undefined;
      case 'Identifier': {
        const binding = scopeOf(node.name, scope)?.names.get(node.name);
        return binding ? this.#bound(binding) : this.#member({ api: 'global' }, node.name);
      }
      case 'MetaProperty':
        return node.meta.name === 'import' ? { api: 'meta' } : undefined;
      case 'MemberExpression':
        return this.#member(this.value(node.object, scope), this.key(node, scope));
      case 'AwaitExpression':
        return this.value(node.argument, scope);
      case 'ChainExpression':
        return this.value(node.expression, scope);
      case 'SequenceExpression':
        return this.value(node.expressions.at(-1), scope);
      case 'ImportExpression':
        return moduleValue(this.value(node.source, scope));
      case 'CallExpression':
      case 'NewExpression':
        return this.#call(node, scope);
      default:
        return undefined;
    }
  }

  #texts(nodes: AnyNode[], scope: Scope): string[] | undefined {
    const texts = nodes.length > MAX_DEPTH ? [undefined] : nodes.map((node) => this.text(node, scope));
    return texts.every((text) => text !== undefined) ? texts : undefined;
  }

  #bound({ source, keys }: Binding): Value {
    const whole = typeof source === 'object' ? this.value(source.node, source.scope) : moduleValue(source);
    return keys.reduce<Value>((value, key) => this.#member(value, key), whole);
  }

  #member(owner: Value, key: string | undefined): Value {
    if (typeof owner === 'string') return key === 'href' ? owner : key === 'pathname' ? pathOf(owner) : undefined;
    const api = apiOf(owner);
    if (api === undefined || key === undefined || api.length + key.length > MAX_NAME) return undefined;
    return key === 'default' ? owner : (this.#constants.get(`${api}.${key}`) ?? { api: `${api}.${key}` });
  }

  #call(node: CallExpression | NewExpression, scope: Scope): Value {
    const callee = this.value(node.callee, scope);
    if (typeof callee !== 'object') return undefined;
    const texts = this.#texts(node.arguments, scope);
    const [first, second] = texts ?? [];
    const api = apiOf(callee);
    if (api === 'module.createRequire') {
      return first === undefined ? this.#constants.get('global.require') : { requireFrom: pathOf(first) };
    }
    if (api === 'process.cwd') return PORT_ROOT;
    if (texts === undefined || first === undefined) return undefined;
    if ('requireFrom' in callee || api === 'process.getBuiltinModule') return moduleValue(first);
    if (api === 'url.URL') return URL.canParse(first, second) ? new URL(first, second).href : undefined;
    if (api === 'url.fileURLToPath') return pathOf(first);
    if (api === 'url.pathToFileURL') return urlOf(posix.resolve(PORT_ROOT, first.toWellFormed()));
    if (api === 'path.dirname') return posix.dirname(first);
    if (api === 'path.join') return posix.join(...texts);
    return api === 'path.resolve' ? posix.resolve(PORT_ROOT, ...texts) : undefined;
  }
}
