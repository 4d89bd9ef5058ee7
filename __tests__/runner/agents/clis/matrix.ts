import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { portjudge, portjudgeJson } from '../../../support/cli.ts';
import { validateTrajectories } from '../../../support/harbor.ts';
import { startModelServer } from '../../../support/model-server.ts';
import { scratch } from '../../../support/scratch.ts';
import { freePort, untilListening } from '../../../support/servers.ts';
import { fileWith, KEYS, runWithModel } from '../agent-runs.ts';
import { CLIS, inOrderWithTools, OPENCODE_ELSEWHERE, PORTS } from './scripts.ts';
import { expectPass, SUITE } from './verdict.ts';

const ALL = Object.values(CLIS);
const { path, code } = PORTS.javascript;

function modelFlags(profile: object, url: string): string[] {
  return ['--model', 'm', '--models', fileWith('models.json', { models: { m: profile } }), '--base-url', url];
}

describe.each(['javascript', 'rust', 'go'] as const)('in %s', (target) => {
  test.concurrent.each(ALL)('$agent passes', async (cli) => {
    expect(await validateTrajectories([await expectPass(cli, target)])).toBe(1);
  });
});

test.concurrent.each(OPENCODE_ELSEWHERE)('opencode passes with $profile.model', async (cli) => {
  expect(await validateTrajectories([await expectPass(cli, 'javascript')])).toBe(1);
});

test.concurrent.each(ALL)(
  '$agent goes on with its conversation in a later round, resumes there after a kill, and is replayed',
  async ({ agent, profile, tools }) => {
    const script = inOrderWithTools(
      ...[tools.shell('echo kept > /tmp/note'), tools.write(path, code), 'First try.'],
      ...[tools.edit(path), { fault: 'hang' } as const, tools.shell('cat /tmp/note')],
    );
    const server = await startModelServer(async (heard) => {
      const reply = await script(heard);
      if (typeof reply === 'object' && 'fault' in reply) killed.kill('SIGKILL');
      return reply;
    });
    const [out, recording] = [scratch(), scratch()];
    const flags = ['run', SUITE, '--agent', agent, '--refine', 'visible', ...modelFlags(profile, server.url)];
    const recorded = [...flags, '--out', out, '--record', recording];
    const killed = portjudge(recorded, { env: KEYS });
    expect((await killed).signal).toBe('SIGKILL');
    const { attempts } = await portjudgeJson(recorded, { env: KEYS }).finally(() => server.close());

    const main = server.requests.filter((heard) => heard.tools.length > 0);
    expect(main.map(({ turn }) => turn)).toEqual([0, 1, 2, 3, 4, 4, 5]);
    expect(main.at(-1).text).toMatch(/# Task.*First try\..*# Feedback.*kept/s);
    const rounds = [{ passed: 0 }, { passed: 2 }];
    const attempt = { verdict: 'pass', ending: 'finished', rounds, usage: { steps: server.requests.length - 1 } };
    expect(attempts).toMatchObject([attempt]);
    const trajectory = JSON.parse(readFileSync(join(out, 'attempts/demo/lib/shout/1/trajectory.json'), 'utf8'));
    expect(trajectory.steps.filter((step) => step.tool_calls)).toHaveLength(4);
    expect((await portjudgeJson([...flags, '--out', scratch(), '--replay', recording])).attempts).toMatchObject([
      attempt,
    ]);
  },
);

test.concurrent.each(ALL)('$agent is stopped by its budget on a worker', async ({ agent, profile, tools }) => {
  const port = await freePort();
  const queue = ['--queue', `redis://127.0.0.1:${port}`];
  const redis = execa('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], { reject: false });
  await untilListening(port);
  const worker = portjudge(['worker', ...queue], { env: KEYS });
  try {
    const idle = ['true', 'pwd', 'ls', 'date'].map((command) => tools.shell(command));
    const script = inOrderWithTools(tools.write(path, code), tools.edit(path), ...idle);
    const { results } = await runWithModel(script, profile, SUITE, '--agent', agent, '--max-steps', '4', ...queue);
    expect(results.attempts).toMatchObject([{ verdict: 'pass', ending: 'max-steps', usage: { steps: 4 } }]);
  } finally {
    for (const started of [worker, redis]) await (started.kill('SIGKILL'), started);
  }
});

test.concurrent('another version is installed, run and recorded', async () => {
  const { profile, tools } = CLIS['gemini-cli'];
  const script = inOrderWithTools(tools.shell('gemini --version'));
  const run = await runWithModel(script, profile, SUITE, '--agent', 'gemini-cli@0.61.0');
  expect(run.server.requests.at(-1).last).toContain('0.61.0');
  expect(run.results.config).toMatchObject({ agent: 'gemini-cli', scaffold: { version: '0.61.0' } });
  expect(run.trajectories()[0].agent.version).toBe('0.61.0');
});
