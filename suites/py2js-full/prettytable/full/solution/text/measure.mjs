export const ESCAPE = '\u001b';

/** A glyph is a whole colour sequence or a single code point. */
const GLYPH = new RegExp(`${ESCAPE}\\[[0-9;]*m|.`, 'gsu');
const COMBINING_MARK = /[\p{Mn}\p{Me}]/u;

const WIDE_RANGES = [
  [0x1100, 0x115f],
  [0x2e80, 0x303e],
  [0x3041, 0x4dbf],
  [0x4e00, 0xa4cf],
  [0xa960, 0xa97f],
  [0xac00, 0xd7a3],
  [0xf900, 0xfaff],
  [0xfe10, 0xfe19],
  [0xfe30, 0xfe6f],
  [0xff01, 0xff60],
  [0xffe0, 0xffe6],
  [0x20000, 0x3fffd],
];

const glyphsOf = (text) => text.match(GLYPH) ?? [];

function glyphWidth(glyph) {
  if (glyph.startsWith(ESCAPE) || COMBINING_MARK.test(glyph)) return 0;
  const codePoint = glyph.codePointAt(0);
  return WIDE_RANGES.some(([first, last]) => codePoint >= first && codePoint <= last) ? 2 : 1;
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const spaces = (count) => ' '.repeat(count);
export const displayWidth = (text) => sum(glyphsOf(text).map(glyphWidth));
export const widestLine = (text) => Math.max(...text.split('\n').map(displayWidth));

/** Returns the longest start of the text that fits the width. */
export function truncate(text, width) {
  let kept = '';
  let used = 0;
  for (const glyph of glyphsOf(text)) {
    used += glyphWidth(glyph);
    if (used > width) break;
    kept += glyph;
  }
  return kept;
}

export function justify(text, width, align) {
  const textWidth = displayWidth(text);
  const excess = Math.max(0, width - textWidth);
  const centred = textWidth % 2 === 1 ? Math.floor(excess / 2) : Math.ceil(excess / 2);
  const left = { l: 0, c: centred, r: excess }[align];
  return spaces(left) + text + spaces(excess - left);
}
