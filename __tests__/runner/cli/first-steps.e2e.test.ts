import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { CLI, portjudge, portjudgeJson } from '../../support/cli.ts';
import { bash, byTurn, inOrder, startModelServer } from '../../support/model-server.ts';
import { scratch, writeTree } from '../../support/scratch.ts';

const cwd = scratch();
const TASK = 'mine/words/wrap';
const WRONG = bash(`echo "console.log('\\x1b[31m' + process.argv[3])" > port/main.mjs`);
const MODEL = { model: 'openai/m', prices: { input: 1000, output: 2000 }, currency: 'EUR' };
const AGENT = ['--agent', 'bash', '--model', 'm', '--models', 'priced.json'];

let ran;

beforeAll(async () => {
  await portjudgeJson(['init', 'suite', 'mine'], { cwd });
  const down = { status: 503, message: 'Overloaded.', headers: { 'retry-after': '0' } };
  const server = await startModelServer(inOrder(down, WRONG, 'Done.'));
  writeTree(cwd, { 'priced.json': { models: { m: { ...MODEL, baseUrl: server.url } } } });
  ran = await portjudge(['run', 'mine', ...AGENT, '--out', 'a run'], { cwd }).finally(() => server.close());
});

test('a run tells of retries as they happen, and its summary leads with the score, cost, endings and next step', () => {
  expect(ran.stderr).toMatch(/wrap {2}trying again in \d+ s: HTTP 503: Overloaded\./);
  expect(ran.stdout.trim().split('\n').slice(0, 8)).toEqual([
    expect.stringMatching(/^mine .* in javascript$/),
    expect.stringMatching(/all-pass +0\.0% \(0\.0–79\.3\)/),
    expect.stringMatching(/cases +0\.0%/),
    '  attempts  1 scored',
    '  cost      0.24 EUR, 220 tokens in 2 steps',
    '  endings   1 finished',
    "Next: portjudge view 'a run'",
    `  or: portjudge show 'a run' ${TASK}`,
  ]);
});

test('show explains one attempt, without an engine, and keeps the agent’s text inert', async () => {
  const options = { cwd, env: { DOCKER_HOST: `unix://${cwd}/none.sock` } };
  const { stdout } = await portjudge(['show', 'a run', TASK], options);
  expect(stdout).toMatch(/wrong-output \(hidden 0\/6.*ending: finished.*expected {2}abc def.*calls bash.*Done\./s);
  expect(stdout).not.toContain('\x1b');
  expect(await portjudgeJson(['show', 'a run', TASK], options)).toMatchObject({
    verdict: 'wrong-output',
    stepCount: 4,
  });
  const refusals = [['mine/words/warp'], [TASK, '--attempt', '2'], []].map((args) =>
    portjudge(['show', 'a run', ...args], options),
  );
  expect(await Promise.all(refusals)).toMatchObject(
    [`did you mean "${TASK}"`, 'expected 1 to 1', "expected one task's id"].map((text) => ({
      exitCode: 2,
      stderr: expect.stringContaining(text),
    })),
  );
});

test('shell gives the workspace with an attempt’s port, through pipes and on a terminal', async () => {
  const piped = await execa(process.execPath, [CLI, 'shell', TASK, '--from', 'a run'], {
    cwd,
    input: 'ls . port; check | tail -1; exit 7',
    reject: false,
  });
  expect([piped.exitCode, piped.stdout]).toEqual([7, expect.stringMatching(/TASK\.md.*main\.mjs\n0 of 4/s)]);
  const typed = execa('script', ['-qec', `${process.execPath} ${CLI} shell ${TASK}`, '/dev/null'], {
    cwd,
    reject: false,
  });
  let screen = '';
  typed.stdout.on('data', (bytes) => {
    const wasReady = screen.includes('/task$');
    if (!wasReady && (screen += bytes).includes('/task$')) typed.stdin.write('tty; check; exit 5\n');
  });
  expect(await typed).toMatchObject({
    exitCode: 5,
    stdout: expect.stringMatching(/\/dev\/pts\/0.*There is no main\.mjs/s),
  });
});

test('a dry run bounds the cost by the budgets, estimates it from an earlier run, and needs no engine', async () => {
  const dry = async (...flags: string[]) =>
    portjudgeJson(['run', 'mine', ...AGENT, '--dry-run', '--attempts', '10', ...flags], {
      cwd,
      env: { DOCKER_HOST: 'unix:///none' },
    });
  expect(await dry('--max-cost', '2', '--estimate-from', 'a run')).toMatchObject({
    attempts: 10,
    images: expect.arrayContaining(['workspace-javascript']),
    cost: { most: 20, currency: 'EUR', estimate: expect.closeTo(2.4) },
  });
  expect((await dry('--max-tokens', '1000')).cost.most).toBeCloseTo(20);
  expect(await dry('--out', 'a run')).toMatchObject({ agentAttempts: 9, cost: { most: null } });
});

test('all that init writes works as it is, and init replaces nothing', async () => {
  const next = async (kind: string, path: string) => (await portjudgeJson(['init', kind, path], { cwd })).next;
  expect((await portjudgeJson(await next('suite', 'my suite'), { cwd })).summary).toMatchObject({
    scored: 1,
    allPassRate: 1,
  });
  expect((await portjudgeJson(await next('models', 'models.json'), { cwd })).cost.most).toBeGreaterThan(0);
  expect((await portjudgeJson([...(await next('sweep', 'night.yaml')), '--dry-run'], { cwd })).attempts).toBe(4);

  await next('agent', 'agents/own.yaml');
  const content = readFileSync(join(cwd, 'mine/words/wrap/solution/main.mjs'), 'utf8');
  const server = await startModelServer(
    byTurn({ calls: [{ name: 'write', arguments: { path: 'port/main.mjs', content } }] }, 'Done.'),
  );
  const args = [
    'run',
    'mine',
    '--agent',
    'agents/own.yaml',
    '--model',
    'openai/m',
    '--base-url',
    server.url,
    '--out',
    'own',
  ];
  const { config, summary } = await portjudgeJson(args, { cwd }).finally(() => server.close());
  expect([config.agent, summary.allPassRate]).toEqual(['own', 1]);

  for (const again of [
    ['suite', 'mine'],
    ['agent', 'agents/own.json'],
    ['models', 'priced.json'],
  ]) {
    expect(await portjudge(['init', ...again], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('exists already'),
    });
  }
});
