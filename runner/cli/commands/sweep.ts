import { InputError } from '../../../specs/errors.ts';
import { command } from '../command.ts';
import { SITE_FLAGS } from '../flags/run.ts';
import { amount, argument, text, toggle } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('file', argument('A YAML or JSON matrix')).options({
      out: text('Gets a run folder for each cell. The same command again resumes them'),
      'dry-run': toggle('Check the file and show the size'),
      'max-cost': amount('max-cost', 'For all cells together, in place of the file’s maxCost'),
      ...SITE_FLAGS,
    }),
  async run(flags, console) {
    if (flags.out === undefined && !flags.dryRun) throw new InputError('Missing required argument: out');
    const { sweep } = await import('../../runs/sweep/sweep.ts');
    const { requireRoomForReport, sizeAnswer, sweepAnswer } = await import('../terminal/sweep.ts');
    const options = { ...flags, out: flags.out ?? 'OUT' };
    if (flags.out !== undefined) requireRoomForReport(flags.out);
    const result = await sweep({ ...options, ...console });
    return flags.dryRun ? sizeAnswer(result) : sweepAnswer(result, options);
  },
});
