import { join } from 'node:path';
import { counted, plainText } from '../../../specs/visible.ts';
import { report } from '../../reports/report.ts';
import type { SweepResult } from '../../runs/sweep/sweep.ts';
import type { Answer } from '../command.ts';
import { reportText } from './report.ts';
import { runExitCode } from './run.ts';
import { table } from './table.ts';
import { requireOutFolder } from '../../../specs/files/output.ts';
import { requireReportFile } from '../../reports/output.ts';

export function sizeAnswer(result: SweepResult): Answer {
  const rows = result.cells.map(({ name, tasks, attempts }) => [name, tasks, attempts]);
  const total = `${counted(rows.length, 'cell')}, ${counted(result.attempts, 'attempt')} in all. Nothing was run.`;
  return { json: result, text: `${table(['cell', 'tasks', 'attempts'], rows)}\n\n${total}`, isData: true };
}

function reportFiles(out: string): Record<'html' | 'markdown' | 'csv', string> {
  return { html: join(out, 'report.html'), markdown: join(out, 'report.md'), csv: join(out, 'report.csv') };
}

/** Called before the sweep, so that a report which cannot be written costs none of its work. */
export function requireRoomForReport(out: string): void {
  requireOutFolder(out);
  const files = reportFiles(out);
  for (const kind of ['html', 'markdown', 'csv'] as const) requireReportFile(kind, files[kind], '--out');
}

/** Writes the combined report beside the cells, and prints it. */
export async function sweepAnswer(
  result: SweepResult,
  { out, maxErrors }: { out: string; maxErrors?: number },
): Promise<Answer> {
  const { cells, complete, cost } = result;
  const files = reportFiles(out);
  const combined = await report({ runs: cells.map(({ folder }) => folder), ...files });
  const notes = [
    ...(cost ? [`Spent ${cost.spent.toFixed(4)} of ${cost.cap}.`] : []),
    ...(cost?.reached ? ['The cost cap leaves no room for another attempt. Raise it to go on.'] : []),
    complete ? `The report is in ${files.html}.` : `The sweep in ${out} is unfinished. The same command again goes on.`,
  ];
  const errors = cells.reduce((sum, { summary }) => sum + (summary?.errors ?? 0), 0);
  const text = `\n${reportText(combined)}\n\n${plainText(notes.join('\n'))}`;
  return { json: result, text, exitCode: runExitCode({ complete, summary: { errors } }, maxErrors) };
}
