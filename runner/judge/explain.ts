import { firstDifference, showLine } from '../../oracle/compare/difference.ts';
import type { FailureRecord, Violation } from '../../specs/results/attempt.ts';
import type { Input } from '../../specs/suite/task.ts';
import { plainText, shorten, showBytes } from '../../specs/visible.ts';
import type { Failure } from './case-result.ts';

const SHOWN_CHARACTERS = 300;
const SHOWN_STDERR_LINES = 8;

export function explainViolation({ rule, detail, file, line }: Violation): string {
  const place = file === undefined ? '' : `${file}${line === undefined ? '' : `:${line}`}: `;
  return plainText(`${place}${detail} (${rule})`);
}

/** Lines that show a failed case: its input, the first differing line with invisible bytes shown, and how it ended. */
export function explainFailure({ args, stdin }: Input, failure: Failure): string[] {
  const { verdict, expected, actual, stderr, skippedLines, ended } = failure;
  const difference = firstDifference(expected, actual);
  const complaint = stderr
    .toString()
    .split('\n')
    .filter((line) => line.trim() !== '' && !/^\s+at .*node:internal/.test(line));
  const lines = [`args      ${shorten(plainText(JSON.stringify(args)), SHOWN_CHARACTERS)}`];
  if (stdin.length > 0)
    lines.push(`stdin     ${shorten(showBytes(stdin.subarray(0, 4 * SHOWN_CHARACTERS)), SHOWN_CHARACTERS)}`);
  if (difference) {
    lines.push(
      `differs   at output line ${skippedLines + difference.line}`,
      `expected  ${showLine(expected, difference)}`,
      `actual    ${showLine(actual, difference)}`,
    );
  }
  if (verdict === 'wrong-output') return lines;
  const lastWords = complaint
    .slice(-SHOWN_STDERR_LINES)
    .map((line) => `stderr    ${shorten(plainText(line), SHOWN_CHARACTERS)}`);
  return [...lines, `ended     ${ended}`, ...lastWords];
}

/** Explains a failed case as it is stored in an attempt's `failures.json`. */
export function explainRecord(record: FailureRecord): string[] {
  const bytes = (text: string): Buffer => Buffer.from(text, 'base64');
  return explainFailure(
    { args: record.args, stdin: bytes(record.stdinBase64) },
    {
      ...record,
      expected: bytes(record.expectedBase64),
      actual: bytes(record.actualBase64),
      stderr: bytes(record.stderrBase64),
    },
  );
}
