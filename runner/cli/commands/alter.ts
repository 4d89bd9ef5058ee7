import { command } from '../command.ts';
import { SUITES } from '../flags/selection.ts';
import { count, required, text } from '../flags/values.ts';
import { VETTING_FLAGS } from '../flags/vetting.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('suites', SUITES).options({
      out: required(text('A new folder for the copy. Several suites go below it, by name')),
      changes: count('changes', 'The most changes that one task gets (default: 5)'),
      ...VETTING_FLAGS,
      seed: required(text('Decides the changes. Whoever knows it can find them too')),
    }),
  async run(flags, console) {
    const { alter } = await import('../../authoring/alter/alter.ts');
    const { vettingAnswer } = await import('../terminal/vetting.ts');
    return vettingAnswer(await alter({ ...flags, ...console }), 'altered');
  },
});
