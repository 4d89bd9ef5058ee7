import { counted } from '../../../specs/visible.ts';
import { command } from '../command.ts';
import { WORK_FLAGS } from '../flags/run.ts';
import { amount, required, text } from '../flags/values.ts';

export const definition = command({
  flags: (parser) =>
    parser.options({
      queue: required(text('A redis:// or rediss:// URL')),
      lease: amount('lease', 'Seconds of silence after which its jobs go to another worker (default: 30)'),
      ...WORK_FLAGS,
    }),
  async run(flags, console) {
    const { worker } = await import('../../runs/queue/worker.ts');
    const json = await worker({ ...flags, ...console });
    return { json, text: `Finished ${counted(json.finished, 'attempt')}.`, isData: true };
  },
});
