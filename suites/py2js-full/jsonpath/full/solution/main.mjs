import { readFileSync } from 'node:fs';
import process from 'node:process';
import { InputError, PatchTestFailure } from './errors.mjs';
import { serialize } from './json.mjs';
import { applyPatch } from './patch.mjs';
import { compilePath } from './path-parser.mjs';
import {
  applyRelativePointer,
  formatPointer,
  isRelativeTo,
  joinPointer,
  lookUp,
  parsePointer,
  pointerFromParts,
  resolvePointer,
} from './pointer.mjs';
import { ENDINGS, narrow, select } from './query.mjs';

const { data, context, strict = false, calls } = JSON.parse(readFileSync(0, 'utf8'));

const findNodes = (path) => compilePath(path, strict)({ data, context: context ?? {} });
const findValues = (path) => ENDINGS.values(findNodes(path));

const CALLS = {
  find: (path) => ENDINGS.items(findNodes(path)),
  findall: findValues,
  findall_async: findValues,
  query(path, steps, ending, ...selection) {
    const matches = steps.reduce(narrow, findNodes(path));
    return ending === 'select' ? select(matches, selection, strict) : ENDINGS[ending](matches);
  },
  resolve(pointer, options) {
    const parts = Array.isArray(pointer) ? pointerFromParts(pointer, options) : parsePointer(pointer, options);
    return resolvePointer(parts, data, options.default);
  },
  exists: (text) => lookUp(parsePointer(text), data) !== undefined,
  from_parts: (parts) => formatPointer(pointerFromParts(parts)),
  parent: (text) => formatPointer(parsePointer(text).slice(0, -1)),
  join: (text, ...others) => formatPointer(others.reduce(joinPointer, parsePointer(text))),
  to: (text, relative) => formatPointer(applyRelativePointer(parsePointer(text), relative)),
  is_relative_to: (text, other) => isRelativeTo(parsePointer(text), parsePointer(other)),
  patch: (operations) => applyPatch(operations, data),
};

function answer([name, ...inputs]) {
  try {
    return serialize(CALLS[name](...inputs));
  } catch (error) {
    if (error instanceof PatchTestFailure) return 'test failed';
    if (error instanceof InputError) return 'error';
    throw error;
  }
}

process.stdout.write(calls.map((call) => `${answer(call)}\n`).join(''));
