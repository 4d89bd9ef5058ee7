import { shortId } from '../../../specs/visible.ts';
import { command } from '../command.ts';
import { SELECTION_FLAGS, TARGET_FLAG } from '../flags/selection.ts';
import { repeatable, text, toggle } from '../flags/values.ts';

export const definition = command({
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
    const { images } = await import('../../runs/upkeep.ts');
    const { table } = await import('../terminal/table.ts');
    const json = await images({ ...flags, ...console });

    const stored = json.stored.map(({ tag, id, bytes }) => [tag, shortId(id), Math.round(bytes / 1e6)]);
    const built = json.images.map(({ name, id, toolchain }) => [name, shortId(id), toolchain]);
    const shown =
      flags.list || flags.load ? table(['tag', 'id', 'MB'], stored) : table(['image', 'id', 'toolchain'], built);
    return { json, text: shown, isData: true };
  },
});
