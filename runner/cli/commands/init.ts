import { plainText } from '../../../specs/visible.ts';
import { command } from '../command.ts';

export const initCommand = command({
  flags: (parser) =>
    parser
      .positional('kind', { choices: ['suite', 'agent', 'models', 'sweep'] as const, demandOption: true })
      .positional('path', { type: 'string', demandOption: true, describe: 'A suite’s folder, or the file to write' }),
  async run(flags) {
    const [{ init }, { commandLine }] = await Promise.all([
      import('../../authoring/init.ts'),
      import('../terminal/next.ts'),
    ]);
    const json = await init(flags);
    const wrote = flags.kind === 'suite' ? [flags.path] : json.files;
    return {
      json,
      text: `${plainText(`Wrote ${wrote.join(' and ')}.`)}\nNext: ${commandLine(json.next)}`,
      isData: true,
    };
  },
});
