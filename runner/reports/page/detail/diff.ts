import { diffArrays } from 'diff';
import { counted, showBytes } from '../../../../specs/visible.ts';
import type { DiffLine } from '../data.ts';

const CONTEXT_LINES = 3;
const [BYTES_BEFORE, BYTES_MARKED, BYTES_AFTER] = [120, 300, 120];

/** The search for a shortest diff takes the square of this. Past it, all lines from the first change count as changed. */
const MOST_EDITS = 400;

export interface DiffOptions {
  /** Whether every byte must be seen, as in an output. Source code reads better as it is. */
  showsEveryByte: boolean;
  /** How many equal lines came before both texts. */
  skippedLines?: number;
  mostLines: number;
}

/** A stretch of lines that both sides share, or the lines that one side has in place of the other's. */
interface Stretch {
  same: string[];
  removed: string[];
  added: string[];
}

/** Lines are Latin-1 strings here, so that equal text means equal bytes. Each keeps its line end. */
function linesOf(bytes: Buffer): string[] {
  return bytes.toString('latin1').match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function stretchesOf(before: string[], after: string[]): Stretch[] {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const [removed, added] = [before.slice(shared), after.slice(shared)];
  const changes = diffArrays(removed, added, { maxEditLength: MOST_EDITS });
  let last: Stretch = { same: before.slice(0, shared), removed: [], added: [] };
  if (changes === undefined) return [{ ...last, removed, added }];
  const stretches = [last];
  for (const change of changes) {
    if (change.removed) last.removed = change.value;
    else if (change.added) last.added = change.value;
    else stretches.push((last = { same: change.value, removed: [], added: [] }));
  }
  return stretches;
}

function isMidCharacter(line: string, at: number): boolean {
  return (line.charCodeAt(at) & 0xc0) === 0x80;
}

function characterStart(line: string, at: number): number {
  let start = Math.max(0, at);
  while (start > 0 && start > at - 3 && isMidCharacter(line, start)) start--;
  return start;
}

/** The bytes of `line` between what it shares with `other` at its start and at its end. */
function differingRange(line: string, other: string): [start: number, end: number] {
  let [start, tail] = [0, 0];
  while (start < line.length && line[start] === other[start]) start++;
  const room = Math.min(line.length, other.length) - start;
  while (tail < room && line.at(-1 - tail) === other.at(-1 - tail)) tail++;
  while (tail > 0 && isMidCharacter(line, line.length - tail)) tail--;
  return [characterStart(line, start), line.length - tail];
}

/** Cuts a long line around the place where it differs from `other`, and counts the bytes that it leaves out. */
function shownLine(line: string, other: string | undefined, showsEveryByte: boolean): Omit<DiffLine, 'kind'> {
  const show = (part: string): string => {
    const bytes = Buffer.from(part, 'latin1');
    return showsEveryByte ? showBytes(bytes) : bytes.toString().replace(/\n$/, '');
  };
  const head = (part: string, limit: number): string => {
    const end = characterStart(part, limit);
    return part.length > limit
      ? `${show(part.slice(0, end))} ⟨${counted(part.length - end, 'more byte')}⟩`
      : show(part);
  };
  if (other === undefined) return { text: head(line, BYTES_MARKED) };
  const [start, end] = differingRange(line, other);
  const from = characterStart(line, start - BYTES_BEFORE);
  // The extra letter keeps a space before the mark from being shown as one that ends the line.
  const before = show(`${line.slice(from, start)}x`).slice(0, -1);
  return {
    text: from > 0 ? `⟨${counted(from, 'equal byte')}⟩ ${before}` : before,
    marked: head(line.slice(start, end), BYTES_MARKED),
    after: head(line.slice(end), BYTES_AFTER),
  };
}

/** A numbered diff with a few lines of context. Whatever it leaves out, it counts. */
export function diffLines(before: Buffer, after: Buffer, options: DiffOptions): DiffLine[] {
  const { showsEveryByte, skippedLines = 0, mostLines } = options;
  const stretches = stretchesOf(linesOf(before), linesOf(after));
  const lines: DiffLine[] = [];
  const next = { removed: skippedLines + 1, added: skippedLines + 1 };
  const addGap = (count: number, what: string): void => {
    if (count > 0) lines.push({ kind: 'gap', text: counted(count, what) });
  };
  const add = (kind: DiffLine['kind'], number: number, texts: string[], others: string[] = []): void => {
    for (const [at, text] of texts.entries())
      lines.push({ kind, number: number + at, ...shownLine(text, others[at], showsEveryByte) });
  };
  for (const [index, { same, removed, added }] of stretches.entries()) {
    if (lines.length >= mostLines) {
      const left = stretches.slice(index).flatMap((stretch) => [stretch.removed, stretch.added].flat());
      addGap(left.length, 'more differing line');
      break;
    }
    const head = same.slice(0, index === 0 ? 0 : CONTEXT_LINES);
    const tail = removed.length + added.length === 0 ? [] : same.slice(head.length).slice(-CONTEXT_LINES);
    add('same', next.added, head);
    addGap(same.length - head.length - tail.length + (index === 0 ? skippedLines : 0), 'equal line');
    add('same', next.added + same.length - tail.length, tail);
    for (const [kind, own, other] of [
      ['removed', removed, added],
      ['added', added, removed],
    ] as const) {
      const kept = own.slice(0, mostLines / 2);
      add(kind, next[kind] + same.length, kept, other);
      addGap(own.length - kept.length, 'more differing line');
      next[kind] += same.length + own.length;
    }
  }
  return lines;
}
