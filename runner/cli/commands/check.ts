import { command } from '../command.ts';
import { TARGET_FLAG } from '../flags/selection.ts';
import { count } from '../flags/values.ts';

export const checkCommand = command({
  flags: (parser) =>
    parser
      .positional('task', { type: 'string', demandOption: true, describe: 'A suite, then /<library>/<task>' })
      .positional('dir', { type: 'string', demandOption: true, describe: 'The port’s folder' })
      .options({ case: count('case', 'Only the case on this line of cases.jsonl'), ...TARGET_FLAG }),
  async run(flags, console) {
    const [{ check }, { checkAnswer }] = await Promise.all([
      import('../../runs/check.ts'),
      import('../terminal/check.ts'),
    ]);
    return checkAnswer(await check({ ...flags, ...console }));
  },
});
