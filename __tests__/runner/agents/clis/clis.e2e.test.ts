import { validateTrajectories } from '../../../support/harbor.ts';
import { CLIS } from './scripts.ts';
import { expectPass } from './verdict.ts';

// `npm run test:clis` has the other pairs of agent and target.
test.concurrent.each([
  ['claude-code', 'rust'],
  ['codex', 'go'],
  ['gemini-cli', 'javascript'],
  ['opencode', 'javascript'],
] as const)(
  '%s ports to %s with its own tools, through a 429, a cut stream and a full context',
  async (agent, target) => {
    expect(await validateTrajectories([await expectPass(CLIS[agent], target)])).toBe(1);
  },
  900_000,
);
