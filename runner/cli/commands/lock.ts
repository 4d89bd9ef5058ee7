import { command } from '../command.ts';
import { SUITES } from '../flags/selection.ts';
import { toggle } from '../flags/values.ts';
import { MUTANT_FLAGS, VETTING_FLAGS } from '../flags/vetting.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('suites', SUITES).options({
      check: toggle('Compare with each lock.json and write nothing'),
      retier: toggle('Set each task’s tier by the library lines that its cases execute'),
      ...MUTANT_FLAGS,
      ...VETTING_FLAGS,
    }),
  async run(flags, console) {
    const { lock } = await import('../../authoring/lock/lock.ts');
    const { vettingAnswer } = await import('../terminal/vetting.ts');
    return vettingAnswer(await lock({ ...flags, ...console }));
  },
});
