import { InputError } from '../../../specs/errors.ts';
import { command } from '../command.ts';
import { AGENT_FLAGS, REFINE_FLAGS } from '../flags/agent.ts';
import { CURVE_FLAG, RUN_FLAGS } from '../flags/run.ts';
import { SELECTION_FLAGS, SUITES, TARGET_FLAG } from '../flags/selection.ts';
import { text, toggle } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('suites', SUITES).options({
      ...AGENT_FLAGS,
      ...REFINE_FLAGS,
      ...RUN_FLAGS,
      ...CURVE_FLAG,
      ...SELECTION_FLAGS,
      ...TARGET_FLAG,
      out: text(RUN_FLAGS.out.describe),
      'dry-run': toggle('Show what would be built and run, and the most that it can cost'),
      'estimate-from': text('With --dry-run: estimate the cost from this earlier run'),
    }),
  async run(flags, console) {
    const { out, label: labels } = flags;
    if (flags.dryRun) {
      const { dryRun } = await import('../../runs/dry-run.ts');
      const { dryRunAnswer } = await import('../terminal/dry-run.ts');
      return dryRunAnswer(await dryRun({ ...flags, labels }), flags);
    }
    if (out === undefined) throw new InputError('Missing required argument: out');
    if (flags.estimateFrom !== undefined) throw new InputError('--estimate-from goes with --dry-run');
    const { run } = await import('../../runs/run.ts');
    const { runAnswer } = await import('../terminal/run.ts');
    return runAnswer(await run({ ...flags, out, labels, ...console }), { ...flags, out });
  },
});
