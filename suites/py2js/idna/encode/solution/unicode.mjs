export const toCodePoints = (text) => Array.from(text, (character) => character.codePointAt(0));

export const toHex = (codePoint) => codePoint.toString(16).toUpperCase().padStart(4, '0');

/** Makes a membership test from single code points and inclusive pairs of bounds. */
export function codePointSet(...members) {
  const ranges = members.map((member) => (Array.isArray(member) ? member : [member, member]));
  return (codePoint) => ranges.some(([first, last]) => codePoint >= first && codePoint <= last);
}
