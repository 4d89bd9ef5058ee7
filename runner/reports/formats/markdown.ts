import { plainText } from '../../../specs/visible.ts';
import type { Document } from '../tables/document.ts';
import type { Table } from '../tables/table.ts';

/** GitHub links bare addresses and mentions whatever is escaped, so a zero-width space breaks those up. */
function inline(text: string): string {
  return plainText(text)
    .replace(/[\n\t]/g, ' ')
    .replace(/[\\`*_[\]|~$#]/g, '\\$&')
    .replace(/[&<>]/g, (mark) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[mark] ?? mark)
    .replace(/:(?=\/\/)|www(?=\.)|@(?=[a-z])/gi, '$&&#8203;');
}

function tableBlocks({ title, note, head, rows, labels }: Table): string[] {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const rule = head.map((_, column) => (column < labels ? '---' : '--:'));
  const grid = [head.map(inline), rule, ...rows.map((row) => row.map(inline))].map(line).join('\n');
  return [`## ${inline(title)}`, ...(note ? [inline(note)] : []), grid];
}

/** A listing is indented, not fenced, because one of its lines could close a fence. */
function listingBlocks({ title, lines }: Document['listings'][number]): string[] {
  return [`### ${inline(title)}`, plainText(lines.join('\n')).replace(/^/gm, '    ')];
}

export function markdownOf({ title, warnings, paragraphs, tables, listings }: Document): string {
  const blocks = [
    `# ${inline(title)}`,
    ...warnings.map((warning) => `> **Warning:** ${inline(warning)}`),
    ...paragraphs.map(inline),
    ...tables.flatMap(tableBlocks),
    ...listings.flatMap(listingBlocks),
  ];
  return `${blocks.join('\n\n')}\n`;
}
