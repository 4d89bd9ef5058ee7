import { counted } from '../../../../specs/visible.ts';
import type { Block, Section } from '../data.ts';

/** How much of an attempt is shown. */
export interface Limits {
  cases: number;
  /** Of one file, and of one message, call or result in a step. */
  fileCharacters: number;
  stepCharacters: number;
  diffLines: number;
}

export function note(text: string): Block {
  return { kind: 'note', text };
}

export function noteSection(title: string, text: string): Section {
  return { title, blocks: [note(text)] };
}

/** The start of a text, with a count of what is left out. It ends at a line's end unless that would lose too much. */
export function textBlock(kind: 'prose' | 'code', label: string | undefined, text: string, limit: number): Block {
  if (text.length <= limit) return { kind, label, text };
  const lineEnd = text.lastIndexOf('\n', limit - 1) + 1;
  const end = lineEnd > limit / 2 ? lineEnd : limit;
  const rest = text.slice(end);
  const lines = rest.replace(/\n$/, '').split('\n').length;
  const leftOut = `Left out: ${counted(rest.length, 'more character')} in ${counted(lines, 'line')}.`;
  return { kind, label, text: text.slice(0, end).toWellFormed(), leftOut };
}
