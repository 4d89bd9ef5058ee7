import { plainText } from '../../../specs/visible.ts';
import { command } from '../command.ts';
import { argument } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser
      .positional('kind', { choices: ['suite', 'agent', 'models', 'sweep'] as const, demandOption: true })
      .positional('path', argument('A suite’s folder, or the file to write')),
  async run(flags) {
    const { init } = await import('../../authoring/init.ts');
    const { commandLine } = await import('../terminal/next.ts');
    const json = await init(flags);
    const wrote = flags.kind === 'suite' ? [flags.path] : json.files;
    return {
      json,
      text: `${plainText(`Wrote ${wrote.join(' and ')}.`)}\nNext: ${commandLine(json.next)}`,
      isData: true,
    };
  },
});
