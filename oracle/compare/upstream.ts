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

function passesPy2Js(expected: Buffer, { code, stdout, cpuMs }: Execution): boolean {
  if (code !== 0 || cpuMs > TIME_LIMIT_MS.py2js) return false;
  const [wanted, found] = [squeezedLines(expected), squeezedLines(stdout)];
  return wanted.length > 0 && wanted.length === found.length && wanted.every((line, index) => line === found[index]);
}

function passesC2Rust(expected: Buffer, { stdout, cpuMs }: Execution): boolean {
  const [wanted, found] = [stripped(expected), stripped(stdout)];
  return cpuMs <= TIME_LIMIT_MS.c2rust && (wanted === found || floatOf(wanted) === floatOf(found));
}

/** The looser rule of RepoZero's own evaluators. */
export function passesUpstream(source: SourceName, expected: Buffer, execution: Execution): boolean {
  if (execution.stoppedBy !== undefined) return false;
  return source === 'python' ? passesPy2Js(expected, execution) : passesC2Rust(expected, execution);
}
