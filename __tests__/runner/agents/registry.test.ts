import { createAgent } from '../../../runner/agents/registry.ts';

const BASH = { agent: 'bash', model: 'openai/m' };

test.each([
  [{ agent: 'openhand' }, 'did you mean "openhands"'],
  [{ agent: 'mine.yaml' }, 'mine.yaml: expected this file'],
  [{ agent: 'bash' }, '--agent bash needs --model'],
  [{ agent: 'command', script: 'a.sh' }, '--agent command needs --command CMD\n--script goes with --agent script'],
  [{ agent: 'nop', model: 'openai/m' }, '--model does nothing'],
  [{ agent: 'command', command: 'true', maxSteps: 3 }, '--max-steps needs --model'],
  [{ ...BASH, maxSteps: 1.5, agentTimeout: NaN }, /--max-steps: .*1\.5\n--agent-timeout: .*NaN/],
  [{ ...BASH, maxCost: 1 }, 'the price of openai/m is unknown'],
  [{ ...BASH, protocol: 'repozero', probe: 3 }, '--probe is fixed by --protocol repozero'],
] as const)('refuses %j', async (options, message) => {
  await expect(createAgent(options)).rejects.toThrow(message);
});

test('the identity holds what can change a port, and needs no key', async () => {
  expect((await createAgent({ ...BASH, maxTokens: 9 })).identity).toMatchObject({
    ...BASH,
    maxTokens: 9,
    reminders: true,
    probe: 0,
  });
  expect((await createAgent({ ...BASH, protocol: 'repozero' })).identity).toMatchObject({
    protocol: 'repozero',
    reminders: false,
    commandTimeout: 60,
    probe: 'unlimited',
  });
});
