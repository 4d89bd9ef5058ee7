import { plainText } from '../../../specs/visible.ts';
import { command } from '../command.ts';
import { SELECTION_FLAGS, SUITES, TARGET_FLAG } from '../flags/selection.ts';

export const showCommand = command({
  flags: (parser) => parser.positional('suites', SUITES).options({ ...SELECTION_FLAGS, ...TARGET_FLAG }),
  async run(flags, console) {
    const { show } = await import('../../runs/browse.ts');
    const json = await show({ ...flags, ...console });
    return { json, text: plainText(json.brief), isData: true };
  },
});
