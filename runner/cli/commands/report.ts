import { command } from '../command.ts';
import { RUNS } from '../flags/selection.ts';
import { amount, text, toggle } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('runs', RUNS).options({
      html: text('Write one self-contained page to this file'),
      markdown: text('Write the tables as Markdown to this file'),
      junit: text('Write JUnit XML to this file'),
      csv: text('Write a row for each attempt to this file'),
      'scores-csv': text('Write a row for each suite, tier, category and library to this file'),
      redact: toggle('Leave hidden inputs and outputs out of every format'),
      seed: text('Of the intervals (default: 0)'),
      'html-limit': amount('html-limit', 'Megabytes of cases, ports and trajectories in the page (default: 48)'),
    }),
  async run(flags) {
    const { report } = await import('../../reports/report.ts');
    const { reportText } = await import('../terminal/report.ts');
    const { isRunFolder } = await import('../../runs/folder.ts');
    const found = await report(flags);
    // A folder of runs keeps its shape on the night when it holds only one.
    const isOneRun = flags.runs.length === 1 && flags.runs.every(isRunFolder);
    return { json: isOneRun ? found.runs[0] : found, text: reportText(found), isData: true };
  },
});
