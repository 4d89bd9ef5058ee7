import { InputError } from '../../../specs/errors.ts';
import { command, EXIT } from '../command.ts';
import { amount, argumentList, text, toggle } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser
      .positional(
        'runs',
        argumentList('BASE… NEW. Several runs, or a folder of them, make one baseline. Sweeps are paired cell by cell'),
      )
      .options({
        alpha: amount('alpha', 'A drop is significant if its p-value is below this (default: 0.05)'),
        strict: toggle('Also exit 1 on any task that went from pass to fail'),
        'fail-on-collapse': toggle('Also exit 1 if the all-pass rate fell by half or more, however small the run'),
        'min-paired': amount('min-paired', 'Exit 2 if errors leave a smaller share of the tasks paired (default: 0.8)'),
        'allow-reused': toggle('Accept a NEW that only reused old results'),
        markdown: text('Write the comparison as Markdown to this file'),
        redact: toggle('Leave hidden inputs and outputs out'),
      }),
  async run({ runs, ...flags }) {
    const [base, next] = [runs.slice(0, -1), runs.at(-1) ?? ''];
    if (base.length === 0) throw new InputError('expected two runs: portjudge compare BASE NEW');
    const { compare } = await import('../../reports/compare/compare.ts');
    const { comparisonDocument } = await import('../../reports/compare/document.ts');
    const { documentText } = await import('../terminal/report.ts');
    const json = await compare({ ...flags, base, new: next });
    const exitCode = json.isRegression ? EXIT.regression : EXIT.finished;
    return { json, text: documentText(comparisonDocument(json)), exitCode };
  },
});
