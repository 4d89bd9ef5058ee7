import { command } from '../command.ts';
import { FAILED_IN_FLAG } from '../flags/run.ts';
import { SELECTION_FLAGS, SUITES, TARGET_FLAG } from '../flags/selection.ts';

export const definition = command({
  flags: (parser) =>
    parser.positional('suites', SUITES).options({ ...SELECTION_FLAGS, ...TARGET_FLAG, ...FAILED_IN_FLAG }),
  async run(flags) {
    const { list } = await import('../../runs/browse.ts');
    const { table } = await import('../terminal/table.ts');
    const json = list(flags);
    const rows = json.tasks.map((task) => [
      task.id,
      task.tier ?? '',
      task.category ?? '',
      task.hidden,
      task.hasSolution ? 'yes' : '',
    ]);
    return { json, text: table(['task', 'tier', 'category', 'hidden', 'solution'], rows), isData: true };
  },
});
