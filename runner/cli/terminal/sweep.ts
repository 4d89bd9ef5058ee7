import { join } from 'node:path';
import chalk from 'chalk';
import { requireOutFolder } from '../../../specs/files/output.ts';
import { groupBy, sum } from '../../../specs/lists.ts';
import { totalUsage } from '../../../specs/results/attempt.ts';
import { counted, plainText } from '../../../specs/visible.ts';
import type { Report } from '../../reports/figures/figures.ts';
import { groupOf, suiteLabel } from '../../reports/figures/scores.ts';
import { requireReportFile } from '../../reports/output.ts';
import { report } from '../../reports/report.ts';
import { reportDocument } from '../../reports/tables/document.ts';
import { costText, withInterval } from '../../reports/tables/table.ts';
import { describeEndings } from '../../runs/summary.ts';
import type { SweepResult } from '../../runs/sweep/sweep.ts';
import type { CommandResult } from '../command.ts';
import { commandLine } from './next.ts';
import { documentText } from './report.ts';
import { runExitCode } from './run.ts';
import { table } from './table.ts';

export function sizeAnswer(result: SweepResult): CommandResult {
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

/** One table for each suite, since scores on different suites do not compare. */
function scoreTables({ runs }: Report): string[] {
  const scores = runs.flatMap((run) => run.breakdown.suite.map((scored) => ({ run, scored })));
  return [...groupBy(scores, ({ scored }) => suiteLabel(scored))].map(([label, cells]) => {
    const rows = cells.map(({ run, scored }) => {
      const paid = [...run.attempts, ...run.unfinished].filter((attempt) => groupOf(attempt, 'suite') === scored.suite);
      const { cost } = totalUsage(paid);
      return [
        run.name,
        { text: withInterval(scored.exact.micro.allPass), right: true },
        scored.scored,
        scored.errors,
        { text: costText(cost, run.currency) ?? '-', right: true },
        describeEndings(scored),
      ];
    });
    const head = ['cell', 'all-pass (95% interval)', 'scored', 'errors', 'cost', 'endings'];
    return `${chalk.bold(plainText(label))}\n${table(head, rows)}`;
  });
}

/** Writes the combined report beside the cells, and prints its scores and its conclusion. */
export async function sweepAnswer(
  result: SweepResult,
  { out, maxErrors }: { out: string; maxErrors?: number },
): Promise<CommandResult> {
  const { cells, complete, cost } = result;
  const files = reportFiles(out);
  const combined = await report({ runs: cells.map(({ folder }) => folder), ...files });
  const currency = combined.runs.find(({ analyses }) => analyses.usage.cost)?.currency ?? combined.runs[0]?.currency;
  const notes = [
    ...(cost ? [`Spent ${cost.spent.toFixed(4)} of ${cost.cap} ${currency}.`] : []),
    ...(cost?.reached ? ['The cost cap leaves no room for another attempt. Raise it to go on.'] : []),
    complete ? `The report is in ${files.html}.` : `The sweep in ${out} is unfinished. The same command again goes on.`,
    `Next: ${commandLine(['view', out])}`,
  ];
  const conclusion = documentText({ ...reportDocument(combined), tables: [] });
  const sections = [...scoreTables(combined), conclusion, plainText(notes.join('\n'))].filter(Boolean);
  const errors = sum(cells.map(({ summary }) => summary?.errors ?? 0));
  const exitCode = runExitCode({ complete, summary: { errors } }, maxErrors);
  return { json: result, text: `\n${sections.join('\n\n')}`, exitCode };
}
