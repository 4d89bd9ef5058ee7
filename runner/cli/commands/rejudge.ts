import { command } from '../command.ts';
import { CURVE_FLAG, FAILED_IN_FLAG, RUN_FLAGS, SITE_FLAGS } from '../flags/run.ts';
import { RUNTIME_FLAG, SELECTION_FLAGS } from '../flags/selection.ts';

export const rejudgeCommand = command({
  flags: (parser) =>
    parser
      .positional('run', { type: 'string', demandOption: true, describe: 'The run folder with the ports' })
      .positional('suites', { type: 'string', array: true, describe: 'Needed unless the run used bundled suites' })
      .options({
        out: RUN_FLAGS.out,
        label: RUN_FLAGS.label,
        ...FAILED_IN_FLAG,
        ...CURVE_FLAG,
        ...SITE_FLAGS,
        ...SELECTION_FLAGS,
        ...RUNTIME_FLAG,
      }),
  async run(flags, console) {
    const [{ rejudge }, { runAnswer }] = await Promise.all([
      import('../../runs/rejudge.ts'),
      import('../terminal/run.ts'),
    ]);
    return runAnswer(await rejudge({ ...flags, labels: flags.label, ...console }), flags);
  },
});
