import { isUtf8 } from 'node:buffer';
import { digestOf } from '../digest.ts';
import type { Fault } from '../errors.ts';
import { isPresent } from '../files/bytes.ts';
import { readJsonLines } from '../files/json.ts';
import type { CaseLine } from '../formats/suite.ts';
import { type Case, hasDriver, type Input, type Task } from './task.ts';

export type { CaseLine };

export const VISIBLE_CASES = 4;

/** Linux refuses to start a program with a longer argument. */
const MAX_ARGUMENT_BYTES = 128 * 1024 - 1;

export function inputId({ args, stdin }: Input): string {
  return digestOf([args, stdin]).slice(0, 16);
}

export function inputOf({ args, stdin, stdinBase64 }: CaseLine): Input {
  return { args, stdin: stdinBase64 === undefined ? Buffer.from(stdin ?? '') : Buffer.from(stdinBase64, 'base64') };
}

/** Bytes in JSON: as text under `key` when they are UTF-8, else under `<key>Base64`. */
export function bytesField<K extends string>(key: K, bytes: Buffer): Partial<Record<K | `${K}Base64`, string>> {
  const field = isUtf8(bytes) ? { [key]: bytes.toString() } : { [`${key}Base64`]: bytes.toString('base64') };
  return field as Partial<Record<K | `${K}Base64`, string>>;
}

export function caseLineOf({ args, stdin }: Input): CaseLine {
  return stdin.length === 0 ? { args } : { args, ...bytesField('stdin', stdin) };
}

/** What keeps a line that matches the schema from reaching a program unchanged. */
export function caseLineProblem({ args, stdin, stdinBase64 }: CaseLine): string | undefined {
  if (stdin !== undefined && stdinBase64 !== undefined) return 'expected "stdin" or "stdinBase64", not both';
  if (stdinBase64 !== undefined && stdinBase64.replace(/=+$/, '').length % 4 === 1) {
    return 'stdinBase64: expected Base64, but it is cut short';
  }
  if (![...args, stdin ?? ''].every((text) => text.isWellFormed())) {
    return 'expected Unicode text, found half of a surrogate pair; use "stdinBase64" for raw bytes';
  }
  if (args.some((text) => Buffer.byteLength(text) > MAX_ARGUMENT_BYTES)) {
    return `expected arguments of at most ${MAX_ARGUMENT_BYTES} bytes; pass long input as "stdin"`;
  }
  return undefined;
}

/** The distinct cases of a `cases.jsonl`, in the order of their first lines. */
export function readCases(file: string, faults: Fault[], mayBeNone = false): Case[] {
  if (mayBeNone && !isPresent(file)) return [];
  const before = faults.length;
  const cases = new Map<string, Case>();
  for (const { line, value } of readJsonLines<CaseLine>(file, 'case', faults)) {
    const message = caseLineProblem(value);
    if (message !== undefined) faults.push({ file, line, message });
    const input = inputOf(value);
    const id = inputId(input);
    const entry: Case = cases.get(id) ?? {
      ...input,
      id,
      line,
      count: 0,
      markedVisible: false,
      isHardened: value.hardened,
    };
    entry.group ??= value.group;
    entry.count += value.exampleOnly ? 0 : 1;
    entry.markedVisible ||= value.visible === true || value.exampleOnly === true;
    cases.set(id, entry);
  }
  if (cases.size === 0 && !mayBeNone && faults.length === before)
    faults.push({ file, message: 'expected at least one case' });
  return [...cases.values()];
}

/** Visible cases are the marked ones, topped up from the first lines. The rest are hidden. */
export function splitCases<T extends Case>(usable: T[]): { visible: T[]; hidden: T[] } {
  const marked = usable.filter((entry) => entry.markedVisible);
  const others = usable.filter((entry) => !entry.markedVisible);
  const missing = Math.max(0, VISIBLE_CASES - marked.length);
  return { visible: [...marked, ...others.slice(0, missing)], hidden: others.slice(missing) };
}

/** The number of hidden cases, as far as can be told without running the oracle. */
export function hiddenCount(task: Task): number {
  const { cases, lock } = task;
  if (!hasDriver(task)) return cases.length;
  return splitCases(cases.filter(({ id }) => lock?.dropped[id] === undefined)).hidden.length;
}

/** The text of a `cases.jsonl`. */
export function formatCases(lines: CaseLine[]): string {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

/** Distinct lines as the cases that they would be in a file, after so many lines before them. */
export function casesOf(lines: CaseLine[], before = 0): Case[] {
  return lines.map((line, index) => {
    const input = inputOf(line);
    return { ...input, id: inputId(input), line: before + index + 1, count: 1, markedVisible: line.visible === true };
  });
}

/** The cases that hardening did not add, and those that it did. They are cached apart, so that adding some costs little. */
export function hardenedApart<C extends Case>(cases: C[]): [C[], C[]] {
  return [cases.filter(({ isHardened }) => !isHardened), cases.filter(({ isHardened }) => isHardened)];
}
