import { command } from '../command.ts';
import { CURVE_FLAG, FAILED_IN_FLAG, RUN_FLAGS, SITE_FLAGS } from '../flags/run.ts';
import { RUNTIME_FLAG, SELECTION_FLAGS } from '../flags/selection.ts';
import { argument } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser
      .positional('run', argument('The run folder with the ports'))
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
    const { rejudge } = await import('../../runs/rejudge.ts');
    const { runAnswer } = await import('../terminal/run.ts');
    return runAnswer(await rejudge({ ...flags, labels: flags.label, ...console }), flags);
  },
});
