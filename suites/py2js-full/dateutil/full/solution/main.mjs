import { readFileSync } from 'node:fs';
import { InputError } from './calendar.mjs';
import { OPERATORS, difference, makeDelta, normalized } from './delta.mjs';
import { easter } from './easter.mjs';
import { loadMoment, parseIso } from './iso.mjs';
import { parse } from './parse.mjs';
import { recur } from './recur.mjs';
import { inZone } from './zone.mjs';

function load(value) {
  if (typeof value === 'string') return loadMoment(value);
  return value !== null && typeof value === 'object' ? makeDelta(value) : value;
}

const CALLS = {
  parse: (text, fallback, options) => parse(text, load(fallback), options),
  iso: parseIso,
  difference: (target, origin) => difference(load(target), load(origin)),
  normalized: (delta) => normalized(load(delta)),
  operator: (name, ...operands) => OPERATORS[name](...operands.map(load)),
  easter,
  recur,
  zone: inZone,
};

const asciiJson = (value) =>
  JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

for (const [name, ...args] of JSON.parse(readFileSync(0, 'utf8'))) {
  try {
    console.log(asciiJson(CALLS[name](...args)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.log('error');
  }
}
