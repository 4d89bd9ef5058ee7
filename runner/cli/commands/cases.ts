import { command } from '../command.ts';
import { SUITES } from '../flags/selection.ts';
import { count, required, text, toggle } from '../flags/values.ts';
import { MUTANT_FLAGS, VETTING_FLAGS } from '../flags/vetting.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('suites', SUITES).options({
      out: text('A new folder for the copy. Several suites go below it, by name'),
      'in-place': toggle('Rewrite each task’s own cases.jsonl and lock.json instead'),
      count: count('count', 'Hidden cases for each task (default: as many as it has)', 1, 100_000),
      ...MUTANT_FLAGS,
      ...VETTING_FLAGS,
      seed: required(text('Decides the cases. Whoever knows it can draw them too')),
    }),
  async run(flags, console) {
    const { cases } = await import('../../authoring/cases/cases.ts');
    const { vettingAnswer } = await import('../terminal/vetting.ts');
    return vettingAnswer(await cases({ ...flags, ...console }), 'minted');
  },
});
