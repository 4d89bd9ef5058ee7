import { type Report, reportOf } from './figures/figures.ts';
import { attemptsCsv, scoresCsv } from './formats/csv.ts';
import { junitOf } from './formats/junit.ts';
import { markdownOf } from './formats/markdown.ts';
import { htmlOf } from './page/html.ts';
import { writeOutputs } from './output.ts';
import { redactRun } from './publish/redact.ts';
import { loadRuns } from './stored/load.ts';
import { reportDocument } from './tables/document.ts';

export interface ReportOptions {
  /** Run folders, or folders of them. */
  runs: string[];
  /** Files to write. `csv` has a row for each attempt, and `scoresCsv` one for each group of them. */
  html?: string;
  markdown?: string;
  csv?: string;
  scoresCsv?: string;
  junit?: string;
  /** Leave hidden inputs and outputs out of the files and of the value returned. */
  redact?: boolean;
  /** The seed of the intervals. Default 0. */
  seed?: string;
  /** Megabytes of failing cases, ports and trajectories that the HTML page may hold. Default 48. */
  htmlLimit?: number;
}

/** Scores runs and writes the files asked for. It needs no engine. */
export async function report(options: ReportOptions): Promise<Report> {
  const runs = loadRuns(options.runs).map((run) => (options.redact ? redactRun(run) : run));
  const figures = reportOf(runs, options.seed ?? '0');
  await writeOutputs([
    { flag: 'html', file: options.html, render: () => htmlOf(figures, runs, options.htmlLimit) },
    { flag: 'markdown', file: options.markdown, render: () => markdownOf(reportDocument(figures)) },
    { flag: 'csv', file: options.csv, render: () => attemptsCsv(figures) },
    { flag: 'scores-csv', file: options.scoresCsv, render: () => scoresCsv(figures) },
    { flag: 'junit', file: options.junit, render: () => junitOf(runs, figures.trends) },
  ]);
  return figures;
}
