import { stripVTControlCharacters } from 'node:util';
import chalk from 'chalk';
import { plainText } from '../../../specs/visible.ts';

/** Numbers are set to the right. A cell is always text: colour goes in `paint`, never in the text. */
export type Cell = string | number | { text: string; paint?: (text: string) => string; right?: boolean };

function render(cell: Cell): { text: string; right: boolean } {
  const { text, paint, right } =
    typeof cell === 'object' ? cell : { text: String(cell), right: typeof cell === 'number' };
  const plain = plainText(text).replace(/[\n\t]/g, ' ');
  return { text: paint ? paint(plain) : plain, right: right ?? false };
}

export function table(head: string[], body: Cell[][]): string {
  const rows = body.map((row) => row.map(render));
  const header = head.map((text, column) => ({
    text: chalk.bold(plainText(text)),
    right: rows[0]?.[column]?.right ?? false,
  }));
  const widthOf = (text = ''): number => [...stripVTControlCharacters(text)].length;
  const widths = head.map((_, column) =>
    [header, ...rows].reduce((most, row) => Math.max(most, widthOf(row[column]?.text)), 0),
  );
  const line = (row: typeof header): string =>
    row
      .map(({ text, right }, column) => {
        const gap = ' '.repeat((widths[column] ?? 0) - widthOf(text));
        return right ? gap + text : text + gap;
      })
      .join('  ')
      .trimEnd();
  return [header, ...rows].map(line).join('\n');
}
