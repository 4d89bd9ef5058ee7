import { setTimeout as sleep } from 'node:timers/promises';
import { bash, byTurn, type Heard } from '../../support/model-server.ts';
import { scratch } from '../../support/scratch.ts';
import { PORTS, runAgent, runWithModel, SUITES, writeCommand } from './agent-runs.ts';

const WRITE = bash(writeCommand(PORTS.javascript));
const BASH = [SUITES.javascript, '--agent', 'bash'];
const MODEL = { model: 'anthropic/m' };

test('32 attempts wait on the model at once, while one core judges', async () => {
  let release!: () => void;
  const allWaiting = new Promise<void>((resolve) => (release = resolve));
  const script = async ({ index, turn }: Heard) => {
    if (index === 31) release();
    await allWaiting;
    return turn === 0 ? WRITE : 'Done.';
  };
  const { results } = await runWithModel(script, MODEL, ...BASH, '--attempts', '32', '--jobs', '32', '--cpus', '1');
  expect(results.summary).toMatchObject({ scored: 32, errors: 0, allPassRate: 1 });
});

test('a recorded run is replayed without its model', async () => {
  const traffic = scratch();
  const protocol = ['--protocol', 'repozero'];
  const script = byTurn(bash('oracle probe'), WRITE, 'Done.');
  const live = await runWithModel(script, MODEL, ...BASH, ...protocol, '--record', traffic);
  expect(live.server.requests[1].last).toBe('PROBE\n[exit code 0]');
  const model = ['--model', MODEL.model, '--base-url', live.server.url];
  const again = await runAgent(...BASH, ...protocol, ...model, '--replay', traffic);
  const { usage } = live.results.attempts[0];
  expect(again.results).toMatchObject({
    config: { replayed: true },
    attempts: [{ verdict: 'pass', usage, probes: 1 }],
  });
  expect(again.read('trajectory.json')[0]).not.toContain('replay_diverged');
});

test('when time runs out, the files so far are judged', async () => {
  const script = byTurn(bash(`${writeCommand(PORTS.javascript)}\nsleep 100`));
  const { results } = await runWithModel(script, MODEL, ...BASH, '--agent-timeout', '4');
  expect(results.attempts).toMatchObject([{ verdict: 'pass', ending: 'agent-timeout' }]);
});

test('an agent that wrecks its workspace is still judged', async () => {
  // It takes every free place in the process table, those that later commands give back included.
  const hoarder = `const take = () => { while (child_process.spawn('sleep', ['100'], { stdio: 'ignore' }).on('error', () => {}).pid); }; setInterval(take, 20)`;
  const wreck = bash(`cat /dev/zero > /tmp/full; chmod 0 /task; node -e "${hoarder}" >/dev/null 2>&1 & sleep 3`);
  const script = async ({ turn }: Heard) => {
    if (turn === 2) await sleep(1000);
    return [WRITE, wreck, bash('echo alive'), 'Done.'][turn];
  };
  const { results, server } = await runWithModel(script, MODEL, ...BASH, '--command-timeout', '5');
  expect(results.attempts).toMatchObject([{ verdict: 'pass', ending: 'finished' }]);
  expect(server.requests.at(-1)?.last).toMatch(/^alive/);
});

test('an outage is an error, not a failed task', async () => {
  const script = byTurn(bash('true'), { status: 503, message: 'Down.' });
  const { exitCode, results } = await runWithModel(script, { ...MODEL, retries: 0 }, ...BASH);
  expect([exitCode, results.summary.allPassRate]).toEqual([4, null]);
  expect(results.attempts).toMatchObject([{ verdict: 'error', error: expect.stringContaining('HTTP 503: Down.') }]);
});

test('a key that is revoked, or a command that does not exist, stops the run', async () => {
  const revoked = await runWithModel(() => ({ status: 401 }), MODEL, ...BASH);
  expect(revoked).toMatchObject({ exitCode: 3, stderr: expect.stringContaining('Set ANTHROPIC_API_KEY') });
  const missing = await runAgent(SUITES.javascript, '--agent', 'command', '--command', './no-such-agent');
  expect(missing).toMatchObject({ exitCode: 3, stderr: expect.stringContaining('no-such-agent') });
});
