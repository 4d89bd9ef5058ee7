import { counted, plainText } from '../../../specs/visible.ts';
import { command } from '../command.ts';
import { argument, required, text } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser
      .positional('run', argument('A run folder, or a folder of them'))
      .options({ out: required(text('A new or empty folder')) }),
  async run(flags, { signal }) {
    const { exportRun } = await import('../../reports/publish/export.ts');
    const json = await exportRun({ ...flags, signal });
    const lines = json.runs.flatMap(({ folder, attempts, complete, hasWork }) => [
      `Wrote ${counted(attempts, 'attempt')} to ${folder}, without hidden inputs and outputs.`,
      ...(complete ? [] : ['The run is unfinished.']),
      ...(hasWork ? [] : ['Its agent was not isolated, so ports, logs and trajectories are left out too.']),
    ]);
    return { json, text: plainText(lines.join('\n')) };
  },
});
