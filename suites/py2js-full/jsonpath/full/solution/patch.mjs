import { InputError, PatchTestFailure } from './errors.mjs';
import { deepEqual, hasMember, isContainer } from './json.mjs';
import { childAt, isIndex, isRelativeTo, parsePointer, resolvePointer } from './pointer.mjs';

const clone = (value) => JSON.parse(JSON.stringify(value));

function parentOf(data, path) {
  const parent = resolvePointer(path.slice(0, -1), data);
  if (!isContainer(parent)) throw new InputError('the parent is not an array or object');
  return parent;
}

const targetOf = (data, path) => (path.length === 0 ? data : childAt(parentOf(data, path), path.at(-1)));

function requireTarget(data, path) {
  const target = targetOf(data, path);
  if (target === undefined) throw new InputError('the target does not exist');
  return target;
}

function add(data, { path, value }, { overwrite = true, appendPastEnd = false } = {}) {
  if (path.length === 0) return value;
  const parent = parentOf(data, path);
  const part = path.at(-1);
  if (Array.isArray(parent)) {
    const fits = part === '-' || (isIndex(part) && (appendPastEnd || Number(part) <= parent.length));
    if (!fits) throw new InputError('invalid index');
    parent.splice(part === '-' ? parent.length : Number(part), 0, value);
  } else if (overwrite || !hasMember(parent, part)) {
    // Plain assignment would mishandle a member named `__proto__`.
    Object.defineProperty(parent, part, { value, writable: true, enumerable: true, configurable: true });
  }
  return data;
}

function remove(data, { path }) {
  if (path.length === 0) throw new InputError('the root cannot be removed');
  requireTarget(data, path);
  const parent = parentOf(data, path);
  if (Array.isArray(parent)) parent.splice(Number(path.at(-1)), 1);
  else delete parent[path.at(-1)];
  return data;
}

const replace = (data, { path, value }) => (path.length === 0 ? value : add(remove(data, { path }), { path, value }));

const copy = (data, { path, from }) => add(data, { path, value: clone(requireTarget(data, from)) });

function move(data, { path, from }) {
  if (isRelativeTo(path, from)) throw new InputError('a value cannot be moved into itself');
  if (from.length === 0) return data;
  const value = requireTarget(data, from);
  return add(remove(data, { path: from }), { path, value });
}

function test(data, { path, value }) {
  if (!deepEqual(targetOf(data, path), value)) throw new PatchTestFailure();
  return data;
}

const OPERATIONS = new Map([
  ['add', { needs: 'value', apply: add }],
  ['addne', { needs: 'value', apply: (data, operands) => add(data, operands, { overwrite: false }) }],
  ['addap', { needs: 'value', apply: (data, operands) => add(data, operands, { appendPastEnd: true }) }],
  ['remove', { needs: 'path', apply: remove }],
  ['replace', { needs: 'value', apply: replace }],
  ['copy', { needs: 'from', apply: copy }],
  ['move', { needs: 'from', apply: move }],
  ['test', { needs: 'value', apply: test }],
]);

function compileOperation(operation) {
  const kind = OPERATIONS.get(operation?.op);
  if (!kind || !hasMember(operation, kind.needs)) throw new InputError('malformed operation');
  const path = parsePointer(operation.path);
  const from = kind.needs === 'from' ? parsePointer(operation.from) : undefined;
  return (data) => kind.apply(data, { path, from, value: operation.value });
}

/** Applies the operations to a copy of the data. */
export function applyPatch(operations, data) {
  if (!Array.isArray(operations)) throw new InputError('a patch must be an array');
  return operations.map(compileOperation).reduce((patched, apply) => apply(patched), clone(data));
}
