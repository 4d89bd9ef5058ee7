import { command } from '../command.ts';
import { SELECTION_FLAGS, TARGET_FLAG } from '../flags/selection.ts';
import { repeatable, text, toggle } from '../flags/values.ts';

export const imagesCommand = command({
  flags: (parser) =>
    parser
      .positional('suites', { type: 'string', array: true, describe: 'Also build what these suites’ tasks need' })
      .options({
        list: toggle('Build nothing, and list all that the engine has'),
        save: text('Write the selected tasks’ images to this tar file, or all if no suite is named'),
        load: text('Read images from this tar file, and build nothing'),
        agent: repeatable('Also build this agent'),
        ...SELECTION_FLAGS,
        ...TARGET_FLAG,
      }),
  async run(flags, console) {
    const [{ images }, { table }] = await Promise.all([import('../../runs/upkeep.ts'), import('../terminal/table.ts')]);
    const json = await images({ ...flags, ...console });
    const short = (id: string): string => id.replace('sha256:', '').slice(0, 12);
    const stored = json.stored.map(({ tag, id, bytes }) => [tag, short(id), Math.round(bytes / 1e6)]);
    const built = json.images.map(({ name, id, toolchain }) => [name, short(id), toolchain]);
    const shown =
      flags.list || flags.load ? table(['tag', 'id', 'MB'], stored) : table(['image', 'id', 'toolchain'], built);
    return { json, text: shown, isData: true };
  },
});
