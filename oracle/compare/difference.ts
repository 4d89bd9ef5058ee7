import { showBytes } from '../../specs/visible.ts';

const NEWLINE = 0x0a;
const BYTES_BEFORE = 60;
const BYTES_AFTER = 100;

/** Where two outputs part. Up to `offset` they are the same. */
export interface Difference {
  offset: number;
  /** Counted from 1. */
  line: number;
  /** The offset at which that line starts. */
  lineStart: number;
}

export function firstDifference(expected: Buffer, actual: Buffer): Difference | undefined {
  if (expected.equals(actual)) return undefined;
  const difference = { offset: 0, line: 1, lineStart: 0 };
  while (difference.offset < expected.length && expected[difference.offset] === actual[difference.offset]) {
    if (expected[difference.offset++] !== NEWLINE) continue;
    difference.line += 1;
    difference.lineStart = difference.offset;
  }
  return difference;
}

function isMidCharacter(bytes: Buffer, offset: number): boolean {
  return ((bytes[offset] ?? 0) & 0xc0) === 0x80;
}

/** One side's differing line for a person to read, cut to the part around the difference. */
export function showLine(output: Buffer, { offset, lineStart }: Difference): string {
  if (lineStart >= output.length) return '(end of output)';
  const lineEnd = output.indexOf(NEWLINE, offset) + 1 || output.length;
  let start = Math.max(lineStart, offset - BYTES_BEFORE);
  let end = Math.min(lineEnd, offset + BYTES_AFTER);
  for (let step = 0; step < 3; step++) {
    if (start > lineStart && isMidCharacter(output, start)) start -= 1;
    if (end < lineEnd && isMidCharacter(output, end)) end += 1;
  }
  return `${start > lineStart ? '…' : ''}${showBytes(output.subarray(start, end))}${end < lineEnd ? '…' : ''}`;
}
