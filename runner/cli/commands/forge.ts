import { TARGET_NAMES } from '../../targets/registry.ts';
import { command } from '../command.ts';
import { MODEL_FLAGS } from '../flags/agent.ts';
import { WORK_FLAGS } from '../flags/run.ts';
import { choice, count, repeatable, required, text, toggle } from '../flags/values.ts';
import { VETTING_FLAGS } from '../flags/vetting.ts';

export const definition = command({
  flags: (parser) =>
    parser.options({
      pip: repeatable('A PyPI requirement, such as roman==5.2'),
      apt: repeatable('The -dev package of a C library in Debian'),
      source: repeatable('A folder or a git URL with Python or C'),
      list: repeatable('A file with lines such as "pip roman" or "source ./mine"'),
      out: required(text('The suite’s folder. The same command again resumes it')),
      kind: choice('kind', 'Port a function, or write it inside its library', ['port', 'function']),
      whole: toggle('Have --model draft one task for each whole library'),
      target: choice('target', 'The language of ports, by default JavaScript for Python', TARGET_NAMES),
      'max-tasks': count('max-tasks', 'Tasks to keep in all (default: 20 for each library)'),
      'min-coverage': count('min-coverage', 'Drop a task below this percentage of branches (default: 80)', 0),
      undocumented: toggle('Also take functions without documentation'),
      seed: text('Another seed gives other inputs (default: 0)'),
      runs: VETTING_FLAGS.runs,
      fresh: toggle('Make these libraries’ tasks again instead of resuming'),
      ...MODEL_FLAGS,
      ...WORK_FLAGS,
    }),
  async run(flags, console) {
    const { forge } = await import('../../authoring/forge/forge.ts');
    const { forgeAnswer } = await import('../terminal/forge.ts');
    return forgeAnswer(await forge({ ...flags, ...console }));
  },
});
