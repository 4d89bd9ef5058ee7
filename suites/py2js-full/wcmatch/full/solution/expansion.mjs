import { expandBraces } from './braces.mjs';
import { splitAtBars } from './syntax.mjs';

const DEFAULT_LIMIT = 1000;
const RAW_ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|.)/gs;
const CONTROL_ESCAPES = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

export class PatternLimitError extends Error {}

function decodeRawChars(pattern) {
  return pattern.replace(RAW_ESCAPE, (escape, body) => {
    if (/^[0-7]/.test(body)) return String.fromCodePoint(parseInt(body, 8));
    if (body.length > 1) return String.fromCodePoint(parseInt(body.slice(1), 16));
    return CONTROL_ESCAPES[body] ?? escape;
  });
}

function* expand(patterns, settings) {
  for (const pattern of [patterns].flat()) {
    const decoded = settings.rawChars ? decodeRawChars(pattern) : pattern;
    for (const text of settings.braces ? expandBraces(decoded) : [decoded]) {
      yield* settings.split ? splitAtBars(text, settings) : [text];
    }
  }
}

function isExclusion(text, settings) {
  return text[0] === settings.exclusionMark && !(settings.patternLists && text.startsWith('!('));
}

/** Expands the patterns of a call and sorts them into inclusions and exclusions. */
export function listPatterns(patterns, settings, { exclude = null, limit = DEFAULT_LIMIT }) {
  const inclusions = [];
  const exclusions = [];
  const add = (list, text) => {
    list.push(text);
    if (limit > 0 && inclusions.length + exclusions.length > limit) throw new PatternLimitError();
  };
  const allowsMarks = exclude === null;
  for (const text of expand(patterns, settings)) {
    if (allowsMarks && isExclusion(text, settings)) add(exclusions, text.slice(1));
    else add(inclusions, text);
  }
  for (const text of expand(exclude ?? [], settings)) add(exclusions, text);
  const includesAll = allowsMarks && settings.negateAll && inclusions.length === 0 && exclusions.length > 0;
  return { inclusions, exclusions, includesAll };
}
