import { command } from '../command.ts';
import { AGENT_FLAGS } from '../flags/agent.ts';
import { REFINE_FLAGS } from '../flags/refine.ts';
import { RUN_FLAGS } from '../flags/run.ts';
import { SELECTION_FLAGS, SUITES, TARGET_FLAG } from '../flags/selection.ts';

export const runCommand = command({
  flags: (parser) =>
    parser
      .positional('suites', SUITES)
      .options({ ...AGENT_FLAGS, ...REFINE_FLAGS, ...RUN_FLAGS, ...SELECTION_FLAGS, ...TARGET_FLAG }),
  async run(flags, console) {
    const [{ run }, { runAnswer }] = await Promise.all([import('../../runs/run.ts'), import('../terminal/run.ts')]);
    return runAnswer(await run({ ...flags, labels: flags.label, ...console }), flags);
  },
});
