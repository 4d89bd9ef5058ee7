import { setupOf } from '../../../runner/runs/setup.ts';
import { packagePath } from '../../../specs/package.ts';

const BASH = { agent: 'bash', model: 'openai/m' };

test.each([
  [{ agent: 'openhand' }, 'did you mean "openhands"'],
  [{ agent: 'mine.yaml' }, 'mine.yaml: expected this file'],
  [{ agent: 'bash' }, '--agent bash needs --model'],
  [{ agent: 'command', script: 'a.sh' }, '--agent command needs --command CMD\n--script goes with --agent script'],
  [{ agent: 'openhands', model: 'gemini/m' }, /speaks chat or messages, and --model gemini.m speaks gemini.*LiteLLM/],
  [{ agent: 'codex' }, '--agent codex needs --model'],
  [{ agent: 'claude-code', model: 'openai/m' }, /claude-code speaks messages, and --model openai.m speaks/],
  [{ agent: 'codex@latest', model: 'openai/m' }, 'expected an exact version, as in codex@1.2.3'],
  [{ agent: 'codex', model: 'openai/m', commandTimeout: 5 }, '--command-timeout does nothing with --agent codex'],
  [{ agent: 'codex', model: 'openai/m', protocol: 'repozero' }, '--protocol repozero limits the time of each command'],
  [{ agent: 'nop', model: 'openai/m' }, '--model does nothing'],
  [{ agent: 'command', command: 'true', maxSteps: 3 }, '--max-steps needs --model'],
  [{ ...BASH, maxSteps: 1.5, agentTimeout: NaN }, /--max-steps: .*1\.5\n--agent-timeout: .*NaN/],
  [{ ...BASH, maxCost: 1 }, 'the price of openai/m is unknown'],
  [{ ...BASH, protocol: 'repozero', probe: 3 }, '--probe is fixed by --protocol repozero'],
] as const)('refuses %j', async (options, message) => {
  await expect(setupOf(options)).rejects.toThrow(message);
});

test('the identity holds what can change a port, and needs no key', async () => {
  expect((await setupOf({ ...BASH, maxTokens: 9 })).identity).toMatchObject({
    ...BASH,
    maxTokens: 9,
    reminders: true,
    probe: 0,
  });
  expect((await setupOf({ ...BASH, protocol: 'repozero' })).identity).toMatchObject({
    protocol: 'repozero',
    reminders: false,
    commandTimeout: 60,
    probe: 'unlimited',
  });
});

test('an agent file and the sampling agent have the identities that version 0.1.0 gave them', async () => {
  const identityOf = async (agent: string) => JSON.stringify((await setupOf({ agent, model: 'openai/m' })).identity);
  expect(JSON.parse(await identityOf(packagePath('examples/agent/agent.yaml')))).toEqual({
    ...{
      agent: 'tiny',
      model: 'openai/m',
      sampling: {},
      maxSteps: 500,
      agentTimeout: 3600,
      commandTimeout: 120,
      probe: 0,
    },
    scaffold: { version: '1', digest: '38043f2a1ae51abf810a38ff791e2924f39cc1e391a823af817ebfe5b1d63b72' },
  });
  expect(await identityOf('sample')).toBe('{"agent":"sample","model":"openai/m","sampling":{},"agentTimeout":3600}');
});

test('another version of a CLI is installed in its place, and is another identity', async () => {
  const [pinned, other] = await Promise.all(
    ['codex', 'codex@0.1.2'].map((agent) => setupOf({ agent, model: 'openai/m' })),
  );
  expect(other.identity).toMatchObject({ agent: 'codex', scaffold: { version: '0.1.2' } });
  expect(other.agent.recipe.script).toBe(pinned.agent.recipe.script.replace(pinned.agent.version, '0.1.2'));
  expect(other.model.protocol.name).toBe('responses');
  expect(() => other.agent.accept({ kind: 'function', id: 'a/b/c' } as never)).toThrow('takes only port tasks');
});
