import { command } from '../command.ts';
import { TARGET_FLAG, TASK } from '../flags/selection.ts';
import { argument, count } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser
      .positional('task', TASK)
      .positional('dir', argument('The port’s folder'))
      .options({ case: count('case', 'Only the case on this line of cases.jsonl'), ...TARGET_FLAG }),
  async run(flags, console) {
    const { check } = await import('../../runs/check.ts');
    const { checkAnswer } = await import('../terminal/check.ts');
    return checkAnswer(await check({ ...flags, ...console }));
  },
});
