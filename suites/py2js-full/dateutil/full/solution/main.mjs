import { readFileSync } from 'node:fs';
import process from 'node:process';
import { CALLS } from './calls.mjs';
import { InputError } from './errors.mjs';

const unicodeEscape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

function answer([name, ...args]) {
  try {
    return JSON.stringify(CALLS[name](...args)).replace(/[^ -~]/g, unicodeEscape);
  } catch (error) {
    if (error instanceof InputError) return 'error';
    throw error;
  }
}

const calls = JSON.parse(readFileSync(0, 'utf8'));
process.stdout.write(calls.map((call) => `${answer(call)}\n`).join(''));
