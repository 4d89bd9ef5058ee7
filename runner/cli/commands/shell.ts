import { command } from '../command.ts';
import { TARGET_FLAG, TASK } from '../flags/selection.ts';
import { count, text } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('task', TASK).options({
      from: text('Start with the port that this run folder holds'),
      attempt: count('attempt', 'With --from: whose port (default: 1)'),
      ...TARGET_FLAG,
    }),
  async run(flags, console) {
    const { shell } = await import('../../runs/shell.ts');
    // With --json, stdout holds the one JSON value and nothing else.
    const json = await shell({
      ...flags,
      ...console,
      stdout: 'json' in flags && flags.json ? process.stderr : undefined,
    });
    return { json, text: '', exitCode: json.exitCode };
  },
});
