import { counted, plainText } from '../../../specs/visible.ts';
import { command } from '../command.ts';
import { amount, argument, required, text } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('file', argument('Parquet or JSON Lines')).options({
      projects: required(text('A RepoExec checkout, or its test-apps folder')),
      out: required(text('The suite’s folder')),
      outputs: text('The pickled outputs (default: data_with_test_case in or beside --projects)'),
      python: text('A version from conda-forge, or debian for the base image’s own (default: 3.10)'),
      timeout: amount('timeout', 'Seconds of CPU for one check script (default: 120)'),
    }),
  async run(flags) {
    const { importRepoExec } = await import('../../authoring/repoexec/import.ts');
    const json = await importRepoExec(flags);
    const python = json.python === 'debian' ? 'Debian’s Python' : `Python ${json.python} from conda-forge`;
    const lines = [
      ...json.warnings,
      `Wrote ${counted(json.tasks, 'task')} of ${counted(json.projects, 'project')}, with ` +
        `${counted(json.pickles, 'pickle')}, to ${json.suite}. Their checks will run on ${python}.`,
      'A run with --agent reference shows which tasks are broken.',
    ];
    return { json, text: plainText(`${lines.join('\n')}\n`) };
  },
});
