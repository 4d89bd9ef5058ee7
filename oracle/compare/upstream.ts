import { isUtf8 } from 'node:buffer';
import type { Execution } from '../../images/sandbox/command.ts';
import type { SourceName } from '../../specs/suite/task.ts';

/* eslint-disable no-control-regex -- Python counts these controls as white space and line ends */
const LINE_BREAK = /[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]/;
const SPACE = /[\p{White_Space}\x1c-\x1f]/u;
/* eslint-enable no-control-regex */
const SPACES = new RegExp(SPACE.source, 'gu');

const DIGITS = String.raw`\d(?:_?\d)*`;
const PYTHON_FLOAT = new RegExp(
  String.raw`^[+-]?(?:${DIGITS}(?:\.(?:${DIGITS})?)?|\.${DIGITS})(?:e[+-]?${DIGITS})?$`,
  'i',
);

/** Upstream's limit is on wall time. We hold CPU time to it, so that the load cannot move a score. */
const TIME_LIMIT_MS = { py2js: 5000, c2rust: 3000 };

/** As Python reads a pipe in text mode. A byte that is not UTF-8 stays distinct from every other. */
function textOf(bytes: Buffer): string {
  const text = isUtf8(bytes)
    ? bytes.toString()
    : bytes.toString('latin1').replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(0xdc00 + byte.charCodeAt(0)));
  return text.replace(/\r\n?/g, '\n');
}

function squeezedLines(bytes: Buffer): string[] {
  const lines = textOf(bytes).split(LINE_BREAK);
  return lines.map((line) => line.replace(SPACES, '')).filter((line) => line !== '');
}

function stripped(bytes: Buffer): string {
  const text = textOf(bytes);
  let [start, end] = [0, text.length];
  while (start < end && SPACE.test(text.charAt(start))) start++;
  while (end > start && SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** NaN, which equals nothing, where Python's `float` would refuse the text. */
function floatOf(text: string): number {
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  return text.length < 10_000 && PYTHON_FLOAT.test(text) ? Number(text.replaceAll('_', '')) : NaN;
}

/** Why upstream's rule and the byte-exact one part on a case, or why upstream's own evaluator might. */
export type CaseDifference =
  'whitespace' | 'number-format' | 'exit-code' | 'empty-output' | 'time-limit' | 'size-limit' | 'not-utf-8';

export interface UpstreamOutcome {
  passes: boolean;
  /** Py2JS only: the share of lines that are equal by position. */
  lineShare?: number;
  difference?: CaseDifference;
}

function py2js(expected: Buffer, { code, stdout }: Execution): UpstreamOutcome {
  const [wanted, found] = [squeezedLines(expected), squeezedLines(stdout)];
  if (code !== 0 || wanted.length !== found.length) return { passes: false, lineShare: 0 };
  const isExact = stdout.equals(expected);
  if (wanted.length === 0) return { passes: false, lineShare: 0, difference: isExact ? 'empty-output' : undefined };
  const lineShare = wanted.filter((line, index) => line === found[index]).length / wanted.length;
  const passes = lineShare === 1;
  return { passes, lineShare, difference: passes && !isExact ? 'whitespace' : undefined };
}

function c2rust(expected: Buffer, { code, stdout }: Execution): UpstreamOutcome {
  const [wanted, found] = [stripped(expected), stripped(stdout)];
  if (wanted !== found && floatOf(wanted) !== floatOf(found)) return { passes: false };
  if (code !== 0) return { passes: true, difference: 'exit-code' };
  if (wanted !== found) return { passes: true, difference: 'number-format' };
  return { passes: true, difference: stdout.equals(expected) ? undefined : 'whitespace' };
}

/** RepoZero has one evaluator for each of its suites. This says which of them scores each source. */
const EVALUATORS: Record<SourceName, 'py2js' | 'c2rust'> = { python: 'py2js', c: 'c2rust', cpp: 'c2rust' };

/** The looser rule of RepoZero's own evaluators. */
export function upstreamOutcome(source: SourceName, expected: Buffer, execution: Execution): UpstreamOutcome {
  const { stoppedBy, cpuMs } = execution;
  const [rule, timeLimitMs] = [{ py2js, c2rust }[EVALUATORS[source]], TIME_LIMIT_MS[EVALUATORS[source]]];
  if (stoppedBy === 'forbidden-call') return { passes: false };
  if (stoppedBy === 'memory' || stoppedBy === 'output') return { passes: false, difference: 'size-limit' };
  if (stoppedBy !== undefined || cpuMs > timeLimitMs) return { passes: false, difference: 'time-limit' };
  const outcome = rule(expected, execution);
  // Upstream cannot decode such an output, and fails every port on it.
  return outcome.passes && !isUtf8(expected) ? { ...outcome, difference: 'not-utf-8' } : outcome;
}
