import { InputError } from '../../../specs/errors.ts';
import { plainText } from '../../../specs/visible.ts';
import { command } from '../command.ts';
import { SELECTION_FLAGS, TARGET_FLAG } from '../flags/selection.ts';
import { argumentList, count, text } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('suites', argumentList('Folders or bundled names; or a run folder and a task’s id')).options({
      attempt: count('attempt', 'With a run: which attempt at the task (default: 1)'),
      out: text('With a suite: also write the brief’s files, with its reference pages, to this new folder'),
      ...SELECTION_FLAGS,
      ...TARGET_FLAG,
    }),
  async run(flags, console) {
    const [first = '', task, ...rest] = flags.suites;
    if ((await import('../../runs/folder.ts')).isRunFolder(first)) {
      if (task === undefined || rest.length > 0) throw new InputError(`expected one task's id after the run ${first}`);
      if (flags.out !== undefined) throw new InputError(`--out goes with a suite, and ${first} is a run folder`);
      const { showAttempt } = await import('../../reports/attempt.ts');
      const { attemptAnswer } = await import('../terminal/attempt.ts');
      return attemptAnswer(showAttempt({ run: first, task, attempt: flags.attempt }));
    }
    if (flags.attempt !== undefined) throw new InputError(`--attempt goes with a run folder, and ${first} is none`);
    const { show } = await import('../../runs/browse.ts');
    const json = await show({ ...flags, ...console });
    return { json, text: plainText(json.brief), isData: true };
  },
});
