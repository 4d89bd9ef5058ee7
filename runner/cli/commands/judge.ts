import { command } from '../command.ts';
import { RUN_FLAGS } from '../flags/run.ts';
import { SELECTION_FLAGS, SUITES, TARGET_FLAG } from '../flags/selection.ts';
import { text } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('suites', SUITES).options({
      submissions: text('A folder with each port at <task id>/'),
      generations: text('Or, for function tasks, RepoExec’s generations.json: one attempt for each sample'),
      ...RUN_FLAGS,
      ...SELECTION_FLAGS,
      ...TARGET_FLAG,
    }),
  async run(flags, console) {
    const { judge } = await import('../../runs/judge.ts');
    const { runAnswer } = await import('../terminal/run.ts');
    return runAnswer(await judge({ ...flags, labels: flags.label, ...console }), flags);
  },
});
