import { command } from '../command.ts';
import { RUNS } from '../flags/selection.ts';
import { amount, text, toggle } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('runs', RUNS).options({
      port: amount('port', 'The port on 127.0.0.1 (default: any free one)'),
      redact: toggle('Leave hidden inputs and outputs out'),
      seed: text('Of the intervals (default: 0)'),
    }),
  async run(flags, { signal, onEvent }) {
    const { view } = await import('../../reports/view/view.ts');
    const { url, closed } = await view({ ...flags, signal, onEvent });
    // The address is needed while the command runs, so it cannot wait for the answer.
    process.stdout.write(`${flags.json ? JSON.stringify({ url }) : url}\n`);
    onEvent({ type: 'notice', message: 'Open that address in a browser. Ctrl-C stops the viewer.' });
    await closed;
    return { json: undefined, text: '' };
  },
});
