import { findGaps } from './align.mjs';

const CONTEXT = 3;

const splitLines = (text) => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));
const marked = (mark, lines, start, end) => lines.slice(start, end).map((line) => mark + line);

function range(start, end) {
  const count = end - start;
  return count === 1 ? `${start + 1}` : `${count === 0 ? start : start + 1},${count}`;
}

function groupIntoHunks(gaps) {
  const hunks = [];
  for (const [index, gap] of gaps.entries()) {
    if (index > 0 && gap.oldStart - gaps[index - 1].oldEnd <= 2 * CONTEXT) hunks.at(-1).push(gap);
    else hunks.push([gap]);
  }
  return hunks;
}

function hunkLines(old, now, gaps) {
  const [first, last] = [gaps[0], gaps.at(-1)];
  const before = Math.min(CONTEXT, first.oldStart);
  const after = Math.min(CONTEXT, old.length - last.oldEnd);
  return [
    `@@ -${range(first.oldStart - before, last.oldEnd + after)} +${range(first.newStart - before, last.newEnd + after)} @@`,
    ...marked(' ', old, first.oldStart - before, first.oldStart),
    ...gaps.flatMap((gap, index) => [
      ...marked('-', old, gap.oldStart, gap.oldEnd),
      ...marked('+', now, gap.newStart, gap.newEnd),
      ...marked(' ', old, gap.oldEnd, gaps[index + 1]?.oldStart ?? gap.oldEnd + after),
    ]),
  ];
}

/** The lines of a unified diff; none unless a text has a newline and their lines differ. */
export function textDiff(oldText, newText) {
  if (!(oldText + newText).includes('\n')) return [];
  const [old, now] = [oldText, newText].map(splitLines);
  const hunks = groupIntoHunks(findGaps(old, now));
  return hunks.length === 0 ? [] : ['--- ', '+++ ', ...hunks.flatMap((gaps) => hunkLines(old, now, gaps))];
}
