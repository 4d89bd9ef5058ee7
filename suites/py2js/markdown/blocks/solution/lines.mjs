export const INDENT = '    ';

/** Removes `levels` indents from each line that has that many. */
export const dedent = (text, levels = 1) => text.replace(new RegExp(`^ {${INDENT.length * levels}}`, 'gm'), '');

/** The first line that matches, and the text on either side without the separating line feeds. */
export function findLine(block, pattern) {
  const lines = block.split('\n');
  const index = lines.findIndex((line) => pattern.test(line));
  if (index < 0) return undefined;
  return { before: lines.slice(0, index).join('\n'), line: lines[index], after: lines.slice(index + 1).join('\n') };
}
