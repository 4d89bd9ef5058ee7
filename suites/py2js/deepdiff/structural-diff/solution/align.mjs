/** A span is `{ oldStart, oldEnd, newStart, newEnd }`, with exclusive ends. */
export const wholeSpan = (old, now) => ({ oldStart: 0, oldEnd: old.length, newStart: 0, newEnd: now.length });

function longestBlock(old, now, { oldStart, oldEnd, newStart, newEnd }) {
  let best = { size: 0 };
  for (let i = oldStart; i < oldEnd; i++) {
    for (let j = newStart; j < newEnd; j++) {
      let size = 0;
      while (i + size < oldEnd && j + size < newEnd && old[i + size] === now[j + size]) size++;
      if (size > best.size) best = { i, j, size };
    }
  }
  return best;
}

/** The spans between the blocks that two lists of scalars share, in order. */
export function findGaps(old, now, span = wholeSpan(old, now)) {
  const { i, j, size } = longestBlock(old, now, span);
  if (size === 0) return span.oldStart < span.oldEnd || span.newStart < span.newEnd ? [span] : [];
  return [
    ...findGaps(old, now, { ...span, oldEnd: i, newEnd: j }),
    ...findGaps(old, now, { ...span, oldStart: i + size, newStart: j + size }),
  ];
}
