import chalk from 'chalk';
import { plainText } from '../../../specs/visible.ts';
import type { Report } from '../../reports/figures/figures.ts';
import { type Document, reportDocument } from '../../reports/tables/document.ts';
import type { Table } from '../../reports/tables/table.ts';
import { table } from './table.ts';

/** A name must not be able to start a line of its own. */
function line(text: string): string {
  return plainText(text).replaceAll('\n', ' ');
}

function tableText({ title, note, head, rows, labels }: Table): string {
  const cells = rows.map((row) => row.map((text, column) => ({ text, right: column >= labels })));
  return `${chalk.bold.underline(line(title))}${note ? `  ${chalk.dim(line(note))}` : ''}\n${table(head, cells)}`;
}

/** What matters most comes last, where a terminal leaves it in view. */
export function documentText({ warnings, paragraphs, tables, listings }: Document): string {
  const blocks = [
    ...listings.map(
      ({ title, lines }) => `${chalk.bold(line(title))}\n${plainText(lines.join('\n')).replace(/^/gm, '  ')}`,
    ),
    ...[...tables.slice(1), ...tables.slice(0, 1)].map(tableText),
    [...warnings.map((warning) => chalk.yellow(`Warning: ${line(warning)}`)), ...paragraphs.map(line)].join('\n'),
  ];
  return blocks.filter((block) => block !== '').join('\n\n');
}

export function reportText(report: Report): string {
  return documentText(reportDocument(report));
}
