import { command } from '../command.ts';
import { argument, choice, required, text, toggle } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('dir', argument('A checkout with its data unpacked')).options({
      out: required(text('The folder to put the suites in')),
      all: toggle('Take the tasks that the paper leaves out, too'),
      'skip-invalid': toggle('Go on past invalid lines and missing files, and count them'),
      'case-set': choice('case-set', 'Py2JS’s cases; published runs used testcases_60', ['merged', 'testcases_60']),
      'from-source': toggle('Run the drivers on the libraries, not the shipped executables'),
    }),
  async run(flags, console) {
    const { importRepoZero } = await import('../../authoring/repozero/import.ts');
    const { importText } = await import('../terminal/import-repozero.ts');
    const json = await importRepoZero({ ...flags, ...console });
    return { json, text: importText(json) };
  },
});
