import { diffArrays } from 'diff';
import { firstDifference, showLine } from '../../../../oracle/compare/difference.ts';
import type { FailureRecord } from '../../../../specs/results/attempt.ts';
import { counted, plainText, shorten, showBytes } from '../../../../specs/visible.ts';
import type { Block, DiffLine } from './block.ts';

const CONTEXT_LINES = 3;
const COMPARED_LINES = 40;
const LINE_BYTES = 300;
const TEXT_CHARACTERS = 2000;

/** Lines as Latin-1, so that equal text means equal bytes. Each keeps its line end. */
function linesOf(bytes: Buffer): string[] {
  return bytes.toString('latin1').match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function shown(bytes: Buffer, limit: number): string {
  return showBytes(bytes.subarray(0, limit)) + (bytes.length > limit ? '…' : '');
}

function show(line: string): string {
  return shown(Buffer.from(line, 'latin1'), LINE_BYTES);
}

function equalLines(lines: string[]): DiffLine[] {
  const kept = lines.slice(0, CONTEXT_LINES).map((line): DiffLine => [' ', show(line)]);
  return lines.length > kept.length ? [...kept, ['@', counted(lines.length - kept.length, 'more equal line')]] : kept;
}

/** From just before the first difference. A long first line is cut around that difference, not at its start. */
export function outputDiff(expected: Buffer, actual: Buffer, skippedLines: number): DiffLine[] {
  const difference = firstDifference(expected, actual);
  if (difference === undefined) return [['@', 'The outputs are the same.']];
  const at = difference.line - 1;
  const [wanted, got] = [linesOf(expected), linesOf(actual)];
  const lines: DiffLine[] = [['@', `First difference at output line ${skippedLines + difference.line}`]];
  lines.push(...equalLines(wanted.slice(Math.max(0, at - CONTEXT_LINES), at)));
  const window = (all: string[]): string[] => all.slice(at, at + COMPARED_LINES);
  const changed =
    (mark: '-' | '+', output: Buffer, first: string | undefined) =>
    (line: string): DiffLine => [
      mark,
      line === first && line.length > LINE_BYTES ? showLine(output, difference) : show(line),
    ];
  for (const { added, removed, value } of diffArrays(window(wanted), window(got))) {
    if (removed) lines.push(...value.map(changed('-', expected, wanted[at])));
    else if (added) lines.push(...value.map(changed('+', actual, got[at])));
    else lines.push(...equalLines(value));
  }
  return Math.max(wanted.length, got.length) > at + COMPARED_LINES ? [...lines, ['@', 'More lines follow.']] : lines;
}

export function caseBlocks(record: FailureRecord): Block[] {
  const bytes = (text: string): Buffer => Buffer.from(text, 'base64');
  const stdin = bytes(record.stdinBase64);
  const stderr = plainText(bytes(record.stderrBase64).toString().slice(-TEXT_CHARACTERS));
  const args = record.args.map((arg) => `"${shown(Buffer.from(arg), TEXT_CHARACTERS)}"`).join(' ');
  const input = [
    `args   ${shorten(args, TEXT_CHARACTERS)}`,
    ...(stdin.length > 0 ? [`stdin  ${shown(stdin, TEXT_CHARACTERS)}`] : []),
  ];
  return [
    {
      title: `${record.visible ? 'Visible' : 'Hidden'} case on line ${record.line}: ${record.verdict} (${record.ended})`,
      text: input.join('\n'),
      diff: outputDiff(bytes(record.expectedBase64), bytes(record.actualBase64), record.skippedLines),
    },
    ...(stderr.trim() === '' ? [] : [{ title: 'Its stderr', text: stderr }]),
  ];
}
