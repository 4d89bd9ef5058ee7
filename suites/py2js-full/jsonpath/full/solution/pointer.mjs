// A pointer is represented as the array of its parts, which are strings.
import { Buffer } from 'node:buffer';
import { InputError } from './errors.mjs';
import { hasMember } from './json.mjs';

const RELATIVE_POINTER = /^(0|[1-9]\d*)([+-][1-9])?(#|\/.*)?$/s;

export const isIndex = (part) => /^(?:0|[1-9]\d*)$/.test(part);

const decodePercent = (text) =>
  text.replace(/(?:%[0-9a-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());

const decodeUnicode = (text) =>
  text.replace(/\\u([0-9a-fA-F]{4})/g, (_, digits) => String.fromCharCode(parseInt(digits, 16)));

function decode(text, { uri_decode: uriDecode = false, unicode_escape: unicodeEscape = true } = {}) {
  const unquoted = uriDecode ? decodePercent(text) : text;
  return unicodeEscape ? decodeUnicode(unquoted) : unquoted;
}

const splitParts = (text) => text.split('/').map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));

export function parsePointer(text, options) {
  if (typeof text !== 'string') throw new InputError('a pointer must be a string');
  const [beforeSlash, ...parts] = splitParts(decode(text, options));
  if (beforeSlash !== '') throw new InputError('a pointer must start with a slash');
  return parts;
}

export const pointerFromParts = (parts, options) => parts.map((part) => decode(String(part), options));

export const formatPointer = (parts) =>
  parts.map((part) => `/${String(part).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

/** Gives the element or member that a part names, or undefined. */
export function childAt(value, part) {
  if (Array.isArray(value)) return isIndex(part) ? value[Number(part)] : undefined;
  return hasMember(value, part) ? value[part] : undefined;
}

function followPart(value, part) {
  const child = childAt(value, part);
  if (child !== undefined || !part.startsWith('#')) return child;
  const key = part.slice(1);
  if (childAt(value, key) === undefined) return undefined;
  return Array.isArray(value) ? Number(key) : key;
}

/** Gives the value that a pointer refers to, or undefined. */
export const lookUp = (parts, data) => parts.reduce(followPart, data);

export function resolvePointer(parts, data, fallback) {
  const value = lookUp(parts, data);
  if (value !== undefined) return value;
  if (fallback === undefined) throw new InputError('the pointer cannot be followed');
  return fallback;
}

export const joinPointer = (parts, text) =>
  text.startsWith('/') ? parsePointer(text) : [...parts, ...splitParts(decode(text))];

export const isRelativeTo = (parts, prefix) =>
  prefix.length < parts.length && prefix.every((part, index) => part === parts[index]);

export function applyRelativePointer(parts, relative) {
  const match = RELATIVE_POINTER.exec(relative);
  if (!match) throw new InputError('malformed relative pointer');
  const [, levels, offset, suffix = ''] = match;
  if (Number(levels) > parts.length) throw new InputError('too few parts to drop');
  const kept = parts.slice(0, parts.length - Number(levels));
  if (offset && kept.length > 0 && isIndex(kept.at(-1))) {
    const index = Number(kept.pop()) + Number(offset);
    if (index < 0) throw new InputError('negative index');
    kept.push(String(index));
  }
  if (suffix !== '#') return [...kept, ...parsePointer(suffix)];
  if (kept.length === 0) throw new InputError('the root has no name');
  return kept.with(-1, `#${kept.at(-1)}`);
}
