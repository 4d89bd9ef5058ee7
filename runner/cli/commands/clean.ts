import { counted } from '../../../specs/visible.ts';
import { command } from '../command.ts';
import { toggle } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser.options({
      containers: toggle('Only the containers of commands that have died'),
      images: toggle('Only those and the images'),
      cache: toggle('Only those and the cache'),
      all: toggle('Also stop the private engine and delete its data'),
    }),
  async run(flags) {
    const { clean } = await import('../../runs/upkeep.ts');
    const json = await clean(flags);
    const parts = [
      counted(json.containers, 'container'),
      counted(json.images, 'image'),
      ...(json.cache ? ['the cache'] : []),
      ...(json.engine ? ['the private engine'] : []),
    ];
    return { json, text: `Removed ${new Intl.ListFormat('en').format(parts)}.`, isData: true };
  },
});
