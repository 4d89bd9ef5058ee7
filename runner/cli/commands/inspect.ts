import { command } from '../command.ts';
import { TASK } from '../flags/selection.ts';
import { count, text, toggle } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('task', TASK).options({
      each: toggle('Print each case with its output'),
      case: count('case', 'Print only the case on this line of cases.jsonl'),
      group: text('Only the cases of this group'),
      coverage: toggle('Measure coverage (default, unless cases are printed; --no-coverage leaves it out)'),
    }),
  async run(flags, console) {
    const { inspect } = await import('../../authoring/inspect.ts');
    const { inspectionText } = await import('../terminal/inspect.ts');
    const showsEach = flags.each === true || flags.case !== undefined;
    const json = await inspect({ ...flags, ...console, coverage: flags.coverage ?? !showsEach });
    return { json, text: inspectionText(json, showsEach), isData: true };
  },
});
