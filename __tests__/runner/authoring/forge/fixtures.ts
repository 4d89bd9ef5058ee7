import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../../../specs/package.ts';

export const WORDY = packagePath('__tests__/fixtures/forge/wordy');
export const BITS = packagePath('__tests__/fixtures/forge/bits');

export function textAt(...path: string[]) {
  return readFileSync(join(...path), 'utf8');
}

export function casesAt(...path: string[]) {
  return textAt(...path, 'cases.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** `kept`, or else the reason, by the last part of each function's id. */
export function outcomes({ functions }) {
  return Object.fromEntries(functions.map(({ id, status, reason }) => [id.split(/[.:]/).at(-1), reason ?? status]));
}
