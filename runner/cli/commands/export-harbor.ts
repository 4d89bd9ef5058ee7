import { counted, plainText } from '../../../specs/visible.ts';
import { command, EXIT } from '../command.ts';
import { SELECTION_FLAGS, SUITES, TARGET_FLAG } from '../flags/selection.ts';
import { required, text } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser
      .positional('suites', SUITES)
      .options({ out: required(text('The folder to put the tasks in')), ...SELECTION_FLAGS, ...TARGET_FLAG }),
  async run(flags, console) {
    const { exportHarbor } = await import('../../authoring/harbor/export.ts');
    const json = await exportHarbor({ ...flags, ...console });
    const lines = [
      ...json.unscored.map((id) => `${id} is left out: it has no hidden case`),
      ...json.errors.map(({ id, error }) => `${id} is left out: ${error}`),
      `Wrote ${counted(json.tasks.length, 'task')} to ${flags.out}.`,
    ];
    const exitCode = json.errors.length > 0 ? EXIT.couldNotFinish : EXIT.finished;
    return { json, text: plainText(lines.join('\n')), exitCode };
  },
});
