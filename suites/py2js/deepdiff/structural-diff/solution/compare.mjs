import { findGaps, wholeSpan } from './align.mjs';
import { textDiff } from './text.mjs';

const ADDED = 'iterable_item_added';
const REMOVED = 'iterable_item_removed';

function typeOf(value) {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

const isContainer = (value) => value !== null && typeof value === 'object';

/** A pair is `{ old, value, path, newPath }`: the two values and where each lies. */
function compare(pair, threshold) {
  const { old, value } = pair;
  const type = typeOf(old);
  if (type !== typeOf(value)) return [{ kind: 'type_changes', ...pair }];
  if (type === 'object') return compareObjects(pair, threshold);
  if (type === 'array') return compareArrays(pair, threshold);
  if (old === value) return [];
  return [{ kind: 'values_changed', ...pair, diff: type === 'string' ? textDiff(old, value) : [] }];
}

function compareObjects(pair, threshold) {
  const { old, value } = pair;
  const keys = Object.keys({ ...old, ...value });
  const shared = keys.filter((key) => Object.hasOwn(old, key) && Object.hasOwn(value, key));
  if (keys.length > 1 && shared.length / keys.length < threshold) return [{ kind: 'values_changed', ...pair }];

  return keys.flatMap((key) => {
    const path = `${pair.path}['${key}']`;
    if (!Object.hasOwn(old, key)) return [{ kind: 'dictionary_item_added', path, value: value[key] }];
    if (!Object.hasOwn(value, key)) return [{ kind: 'dictionary_item_removed', path, value: old[key] }];
    return compare({ old: old[key], value: value[key], path, newPath: path }, threshold);
  });
}

function compareByPosition({ old, value, path: base }, span, threshold) {
  const changes = [];
  for (let i = span.oldStart, j = span.newStart; i < span.oldEnd || j < span.newEnd; i++, j++) {
    const [path, newPath] = [`${base}[${i}]`, `${base}[${j}]`];
    if (i >= span.oldEnd) changes.push({ kind: ADDED, path: newPath, value: value[j] });
    else if (j >= span.newEnd) changes.push({ kind: REMOVED, path, value: old[i] });
    else changes.push(...compare({ old: old[i], value: value[j], path, newPath }, threshold));
  }
  return changes;
}

function compareArrays(pair, threshold) {
  const { old, value } = pair;
  const positional = compareByPosition(pair, wholeSpan(old, value), threshold);
  if (old.some(isContainer) || value.some(isContainer)) return positional;
  const aligned = findGaps(old, value).flatMap((gap) => compareByPosition(pair, gap, threshold));
  return aligned.length > 1 && positional.length <= aligned.length ? positional : aligned;
}

/** Turns a removal and an addition at one path into a change of value. */
function mergeReplacements(changes) {
  const at = (kind, path) => changes.find((change) => change.kind === kind && change.path === path);
  return changes.flatMap((change) => {
    const { kind, path } = change;
    if (kind === ADDED && at(REMOVED, path)) return [];
    const added = kind === REMOVED && at(ADDED, path);
    return [added ? { kind: 'values_changed', path, newPath: path, old: change.value, value: added.value } : change];
  });
}

export function findChanges(old, value, threshold) {
  return mergeReplacements(compare({ old, value, path: 'root', newPath: 'root' }, threshold));
}
