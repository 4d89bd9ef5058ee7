import { command } from '../command.ts';
import { SELECTION_FLAGS } from '../flags/selection.ts';
import { text, toggle } from '../flags/values.ts';

export const imagesCommand = command({
  flags: (parser) =>
    parser
      .positional('suites', { type: 'string', array: true, describe: 'Also build these suites’ libraries' })
      .options({
        list: toggle('Build nothing, and list all that the engine has'),
        save: text('Afterwards, write all images to this tar file'),
        load: text('First, read images from this tar file'),
        ...SELECTION_FLAGS,
      }),
  async run(flags, console) {
    const [{ images }, { table }] = await Promise.all([import('../../runs/upkeep.ts'), import('../terminal/table.ts')]);
    const json = await images({ ...flags, ...console });
    const short = (id: string): string => id.replace('sha256:', '').slice(0, 12);
    const stored = json.stored.map(({ tag, id, bytes }) => [tag, short(id), Math.round(bytes / 1e6)]);
    const built = json.images.map(({ name, id, toolchain }) => [name, short(id), toolchain]);
    const shown = flags.list ? table(['tag', 'id', 'MB'], stored) : table(['image', 'id', 'toolchain'], built);
    return { json, text: shown, isData: true };
  },
});
