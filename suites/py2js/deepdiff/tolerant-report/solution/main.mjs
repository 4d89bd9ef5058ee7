import { readFileSync } from 'node:fs';
import { Float, isNumber, parseJson, repr } from './json.mjs';

const EXCLUDED_TYPES = new Map([
  ['nostr', 'str'],
  ['nolist', 'list'],
  ['nonull', 'NoneType'],
]);

const [toleranceArgument, ...options] = process.argv.slice(2);
const tolerance = Number(toleranceArgument);
const excludedTypes = options.map((option) => EXCLUDED_TYPES.get(option));
const patterns = options
  .filter((option) => option.startsWith('root'))
  .map((pattern) => pattern.match(/\[(?:'[^']*'|[^\]]*)\]/g) ?? []);
const sentences = [];

const foldCase = (text) => (options.includes('nocase') ? text.toLowerCase() : text);
const show = (value) => (typeof value === 'string' ? `"${value}"` : repr(value));
const showPath = (steps) => `root${steps.join('')}`;

function typeName(value) {
  if (value === null) return 'NoneType';
  if (value instanceof Map) return 'dict';
  if (value instanceof Float) return 'float';
  if (Array.isArray(value)) return 'list';
  return typeof value === 'string' ? 'str' : 'int';
}

function matchesPattern(pattern, steps) {
  if (pattern.length === 0) return steps.length === 0;
  const [first, ...rest] = pattern;
  if (first === '[**]') {
    return matchesPattern(rest, steps) || (steps.length > 0 && matchesPattern(pattern, steps.slice(1)));
  }
  return steps.length > 0 && (first === '[*]' || first === steps[0]) && matchesPattern(rest, steps.slice(1));
}

function isExcluded(steps, ...values) {
  return (
    values.some((value) => excludedTypes.includes(typeName(value))) ||
    patterns.some((pattern) => matchesPattern(pattern, steps))
  );
}

function reportItem(steps, value, change) {
  if (!isExcluded(steps, value)) sentences.push(`Item ${showPath(steps)} (${show(value)}) ${change}.`);
}

function reportChange(steps, before, after) {
  sentences.push(`Value of ${showPath(steps)} changed from ${show(before)} to ${show(after)}.`);
}

function compareDicts(steps, before, after) {
  const unpairedKeys = new Map([...after.keys()].map((key) => [foldCase(key), key]));
  for (const [key, value] of before) {
    const folded = foldCase(key);
    if (unpairedKeys.has(folded)) compare([...steps, `['${folded}']`], value, after.get(unpairedKeys.get(folded)));
    else reportItem([...steps, `['${key}']`], value, 'removed from dictionary');
    unpairedKeys.delete(folded);
  }
  for (const key of unpairedKeys.values()) reportItem([...steps, `['${key}']`], after.get(key), 'added to dictionary');
}

function compareLists(steps, before, after) {
  for (let index = 0; index < Math.max(before.length, after.length); index++) {
    const itemSteps = [...steps, `[${index}]`];
    if (index >= after.length) reportItem(itemSteps, before[index], 'removed from iterable');
    else if (index >= before.length) reportItem(itemSteps, after[index], 'added to iterable');
    else compare(itemSteps, before[index], after[index]);
  }
}

function compare(steps, before, after) {
  if (isExcluded(steps, before, after)) return;
  const [oldType, newType] = [before, after].map(typeName);
  if (isNumber(before) && isNumber(after) && (oldType === newType || options.includes('numeric'))) {
    if (Math.abs(before - after) > tolerance) reportChange(steps, before, after);
  } else if (oldType !== newType) {
    sentences.push(
      `Type of ${showPath(steps)} changed from ${oldType} to ${newType}` +
        ` and value changed from ${show(before)} to ${show(after)}.`,
    );
  } else if (oldType === 'dict') {
    compareDicts(steps, before, after);
  } else if (oldType === 'list') {
    compareLists(steps, before, after);
  } else if (oldType === 'str' && foldCase(before) !== foldCase(after)) {
    reportChange(steps, foldCase(before), foldCase(after));
  }
}

const [oldText, newText] = readFileSync(0, 'utf8').split('\n');
compare([], parseJson(oldText), parseJson(newText));
console.log(sentences.sort().join('\n') || 'No differences.');
