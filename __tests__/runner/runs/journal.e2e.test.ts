import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scoresByBudget } from '../../../runner/reports/figures/budgets.ts';
import { portjudge, portjudgeJson } from '../../support/cli.ts';
import { bash, byTurn, CONTEXT_FULL, type Script, startModelServer } from '../../support/model-server.ts';
import { scratch, writeTree } from '../../support/scratch.ts';
import { demoSuite, WORDS } from '../../support/suites.ts';
import { fileWith, KEY, PORTS, runAgent, runWithModel, SUITES, writeCommand } from '../agents/agent-runs.ts';

const WRITE = bash(writeCommand(PORTS.javascript));
const MODEL = { model: 'openai/m', retries: 0, prices: { input: 1000, output: 0 } };
const env = { OPENAI_API_KEY: KEY };

const servers = [];
afterAll(() => Promise.all(servers.map((server) => server.close())));

/** One `run` command with the bash agent, which is given again and again. */
async function repeatable(script: Script, ...flags: string[]) {
  const server = await startModelServer(script);
  servers.push(server);
  const [suite, out] = [demoSuite('python', { shout: {} }), scratch()];
  const model = [
    '--model',
    'm',
    '--models',
    fileWith('models.json', { models: { m: MODEL } }),
    '--base-url',
    server.url,
  ];
  const args = ['run', suite, '--agent', 'bash', ...model, '--out', out, ...flags];
  return {
    ...{ server, suite, out, args },
    start: () => portjudge(args, { env }),
    finish: async (exitCode = 0) => (await portjudgeJson(args, { env, exitCode })).attempts[0],
    read: (path: string) => readFileSync(join(out, path), 'utf8'),
  };
}

test('a run that is killed in each round goes on from that step, and pays for every answer once', async () => {
  const replies = [
    ...[bash('echo kept > /tmp/note; oracle a'), bash('echo "console.log(1)" > port/main.mjs'), 'Done.'],
    ...[bash('oracle b'), WRITE, bash('cat /tmp/note'), 'Done.'],
  ];
  const killAt = [1, 5];
  let command;
  const run = await repeatable(
    ({ turn }) => {
      if (turn !== killAt[0]) return replies[turn];
      killAt.shift();
      command.kill('SIGKILL');
      return { fault: 'hang' };
    },
    ...['--refine', 'visible', '--probe', '2'],
  );
  for (let kills = 0; kills < 2; kills++) expect((await (command = run.start())).signal).toBe('SIGKILL');
  const attempt = await run.finish();

  expect(run.server.requests.map(({ turn }) => turn)).toEqual([0, 1, 1, 2, 3, 4, 5, 5, 6]);
  expect(run.server.requests.at(-1).last).toMatch(/^kept/);
  const usage = { steps: 7, inputTokens: 700, cost: expect.closeTo(0.7) };
  expect(attempt).toMatchObject({ verdict: 'pass', ending: 'finished', probes: 2, usage, rounds: [{ passed: 0 }, {}] });
  expect(attempt.replayDiverged).toBeUndefined();
  const { steps } = JSON.parse(run.read('attempts/demo/lib/shout/1/trajectory.json'));
  expect(steps.filter(({ source }) => source === 'agent')).toHaveLength(7);
  expect(run.read('journals/demo/lib/shout/1.jsonl')).not.toContain(KEY);
});

test('an error keeps its port, trajectory and spend, and the next command draws no new sample', async () => {
  let isDown = true;
  const run = await repeatable(({ turn }) => [bash('date +%N'), WRITE, isDown ? { status: 503 } : 'Done.'][turn]);
  expect(await run.finish(4)).toMatchObject({ verdict: 'error', usage: { steps: 2 } });
  expect(run.read('attempts/demo/lib/shout/1/port/main.mjs')).toBe(PORTS.javascript.code);
  expect(run.read('attempts/demo/lib/shout/1/trajectory.json')).toContain('date +%N');
  isDown = false;
  expect(await run.finish()).toMatchObject({ verdict: 'pass', usage: { steps: 3 }, replayDiverged: true });
  expect(run.server.requests.filter(({ turn }) => turn < 2)).toHaveLength(2);
});

test('new hidden cases judge the stored port again, and only a new brief calls the agent', async () => {
  const run = await repeatable(byTurn(WRITE, 'Done.'));
  const calls = () => run.server.requests.length + run.server.trials.length;
  expect([await run.finish(), calls()]).toMatchObject([{ passed: 2 }, 4]);
  writeTree(run.suite, { 'lib/shout/cases.jsonl': [...WORDS, { args: ['new'] }] });
  expect([await run.finish(), calls()]).toMatchObject([{ passed: 3, usage: { steps: 2 } }, 4]);
  writeTree(run.suite, { 'lib/shout/spec.md': 'Shout.' });
  expect([await run.finish(), calls()]).toMatchObject([{ passed: 3, usage: { steps: 2 } }, 8]);
});

test('--curve judges earlier states of a port, shows its drift, and works on a run that is finished', async () => {
  const write = (code: string) => bash(writeCommand({ ...PORTS.javascript, code: `${code}\n` }));
  const steps = [
    bash('ls'),
    write('console.log("EEL")'),
    write('console.log("FOX")'),
    write('import "node:net"'),
    WRITE,
  ];
  const run = await repeatable(byTurn(...steps, bash('check'), 'Done.'));
  expect((await run.finish()).curve).toBeUndefined();
  const again = scratch();
  const { attempts } = await portjudgeJson(['rejudge', run.out, run.suite, '--curve', '5', '--out', again]);
  expect(attempts[0].curve).toEqual([
    { step: 2, tokens: 220, cost: 0.2, passed: 1, verdict: 'wrong-output', broken: 0 },
    { step: 3, tokens: 330, cost: expect.closeTo(0.3), passed: 1, verdict: 'wrong-output', broken: 1 },
    { step: 4, tokens: 440, cost: 0.4, passed: 0, verdict: 'violation', broken: 2, brokeRules: true },
    { step: 5, tokens: 550, cost: 0.5, passed: 2, verdict: 'pass', broken: 0 },
  ]);
  expect(scoresByBudget(attempts, 'step').map(({ casePassRate }) => casePassRate)).toEqual([0, 0.5, 0.5, 0, 1]);
  await portjudgeJson(['report', again, '--html', join(again, 'page.html')]);
  expect(readFileSync(join(again, 'page.html'), 'utf8')).toMatch(/Score at each budget.*Drift/s);
  const [{ curve }] = (await portjudgeJson([...run.args, '--curve', '1'], { env })).attempts;
  expect([curve.map(({ step }) => step), run.server.requests.length]).toEqual([[4, 5], 7]);
});

test('--curve takes each check of an agent without a model as a step', async () => {
  const write = (code: string) => writeCommand({ ...PORTS.javascript, code: `${code}\n` });
  const steps = [write('console.log("EEL")'), 'check', 'check', write('console.log("FOX")'), 'check'];
  const script = join(scratch({ 'agent.sh': [...steps, writeCommand(PORTS.javascript)].join('\n') }), 'agent.sh');
  const agent = ['--agent', 'script', '--script', script, '--curve', '5'];
  const { attempts } = await portjudgeJson(['run', demoSuite('python', { t: {} }), ...agent, '--out', scratch()]);
  expect(attempts[0].curve).toMatchObject([
    { step: 1, passed: 1, broken: 0 },
    { step: 3, passed: 1, broken: 1 },
    { step: 4, passed: 2, verdict: 'pass' },
  ]);
});

test('a port is judged, and counts in the rates, when the provider rejects the next call', async () => {
  const wrong = bash('echo "console.log(1)" > port/main.mjs');
  const script = ({ index }) => (index === 0 ? wrong : { status: 400 });
  const { results } = await runWithModel(script, MODEL, SUITES.javascript, '--agent', 'bash');
  expect(results.attempts).toMatchObject([{ verdict: 'wrong-output', ending: 'rejected' }]);
  expect(results.summary).toMatchObject({ scored: 1, allPassRate: 0, endings: { rejected: 1 } });
});

describe('a set-up that cannot work stops the run after its first attempts', () => {
  const MANY = [SUITES.javascript, '--attempts', '9', '--jobs', '1'];

  test('every first call overflows the window', async () => {
    const profile = { ...MODEL, contextWindow: 32768, sampling: { max_tokens: 32000 } };
    const { exitCode, stderr, server } = await runWithModel(() => CONTEXT_FULL, profile, ...MANY, '--agent', 'bash');
    expect([exitCode, server.requests.length]).toEqual([3, 3]);
    expect(stderr).toMatch(/never gave an answer.*max_tokens \(32000\).*32768 tokens/s);
  });

  test('the command fails on import', async () => {
    const agent = fileWith('mine.json', { command: 'python -c "import not_there"' });
    const { exitCode, stderr } = await runAgent(SUITES.javascript, '--agent', agent);
    expect([exitCode, stderr]).toEqual([3, expect.stringContaining("No module named 'not_there'")]);
  });

  test('every call gets 404 from the gateway, although a proxy is set', async () => {
    const call = 'curl -s "$PORTJUDGE_MODEL_URL/completions" -H "Authorization: Bearer $OPENAI_API_KEY" -d {}';
    process.env.http_proxy = 'http://127.0.0.1:9';
    const run = runWithModel(() => 'unused', MODEL, SUITES.javascript, '--agent', 'command', '--command', call);
    const { exitCode, stderr } = await run.finally(() => delete process.env.http_proxy);
    expect([exitCode, stderr]).toEqual([3, expect.stringMatching(/completions got 404: .*\/v1\/chat\/completions/)]);
  });
});

test('a flood of calls to check is cut off, and check still works afterwards', async () => {
  const flood = `port=$(grep -o '[0-9]\\{4,\\}' /opt/commands/check | head -1)
    (for i in $(seq 500); do exec {fd}<>/dev/tcp/127.0.0.1/$port; done; read -u $fd -t 20; echo "read: $?")
    ${writeCommand(PORTS.javascript)}
    for i in $(seq 50); do check && break; sleep 0.1; done`;
  const { read } = await runAgent(SUITES.javascript, '--agent', 'script', '--script', fileWith('flood.sh', flood));
  expect(read('agent.log')[0]).toMatch(/read: 1\n.*4 of 4 examples pass/s);
});
