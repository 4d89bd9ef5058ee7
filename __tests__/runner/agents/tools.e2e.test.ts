import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratch } from '../../support/scratch.ts';
import { KEY, PORTS, runWithModel, SUITES } from './agent-runs.ts';

// Two attempts of `--agent command` hand their environments over and wait, so that these tests can be the agent.
const folder = scratch();
const COMMAND = `cd ${folder}; cp "$PORTJUDGE_PROMPT_FILE" prompt; env > draft$$; mv draft$$ env$PORTJUDGE_ATTEMPT
while [ -e env$PORTJUDGE_ATTEMPT ] && [ ! -e done ]; do sleep 0.1; done`;

const client = new Client({ name: 'test', version: '1' });
let running: ReturnType<typeof runWithModel>;
let mine: Record<string, string>;
let other: Record<string, string>;

async function environmentOf(attempt: number) {
  const file = join(folder, `env${attempt}`);
  while (!existsSync(file))
    await Promise.race([sleep(100), running.then(({ stderr }) => Promise.reject(new Error(stderr)))]);
  const lines = readFileSync(file, 'utf8').split('\n');
  return Object.fromEntries(lines.map((line) => line.split(/=(.*)/, 2)));
}

async function call(name: string, given: Record<string, unknown>): Promise<string> {
  const { content, isError } = await client.callTool({ name, arguments: given });
  return `${isError ? 'error: ' : ''}${content[0].text}`;
}

const bash = (command: string, more = {}) => call('bash', { command, ...more });

beforeAll(async () => {
  const flags = ['--agent', 'command', '--command', COMMAND, '--probe', '3', '--attempts', '2', '--jobs', '2'];
  running = runWithModel(() => 'Hello.', { model: 'openai/m' }, SUITES.javascript, ...flags);
  [mine, other] = [await environmentOf(1), await environmentOf(2)];
  const requestInit = { headers: { authorization: `Bearer ${mine.PORTJUDGE_MCP_TOKEN}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(mine.PORTJUDGE_MCP_URL), { requestInit }));
});

afterAll(() => Promise.all([client.close(), running]));

test('the command gets the brief and tokens, not the key', () => {
  expect(readFileSync(join(folder, 'prompt'), 'utf8')).toMatch(
    /^# Task demo\/lib\/shout.*`oracle ARGS…`.*at most 3 times/s,
  );
  expect(Object.values(mine)).not.toContain(KEY);
});

test('both endpoints answer only their own attempt’s token', async () => {
  const body = JSON.stringify({ messages: [{ role: 'user', content: 'Hi.' }] });
  const status = async (url: string, token: string) =>
    (await fetch(url, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body })).status;
  const model = `${other.PORTJUDGE_MODEL_URL}/chat/completions`;
  expect(await status(other.PORTJUDGE_MCP_URL, mine.PORTJUDGE_MCP_TOKEN)).toBe(401);
  expect(await status(model, mine.PORTJUDGE_MODEL_TOKEN)).toBe(401);
  expect(await status(model, other.PORTJUDGE_MODEL_TOKEN)).toBe(200);
});

test('the shell keeps its state through an exit, a time-out, a syntax error and changed options', async () => {
  await bash('cd /tmp; export A="x\ny"; b=(1 2); f() { echo "$A ${b[1]} $PWD"; }; alias g=f');
  expect(await bash('echo out; echo err >&2; c=3; exit 7')).toBe('out\nerr\n[exit code 7]');
  expect(await bash('echo early; sleep 60', { timeoutSeconds: 2 })).toMatch(/^early\n.*time limit of 2 s/);
  expect(await bash('if then')).toMatch(/line 1: syntax error.*exit code 2/s);
  expect(await bash('set -euo pipefail; exec >/dev/null; false; echo unseen >&2')).toBe('[exit code 1]');
  expect(await bash('trap "echo bye" EXIT; sleep 60 & cat; d=4')).toBe('bye\n[exit code 0]');
  expect(await bash('false; g; echo $c $d')).toBe('x\ny 2 /tmp\n3 4\n[exit code 0]');
  expect(await bash('echo "$c$PWD"', { reset: true })).toBe('/task\n[exit code 0]');
});

test('long output is cut with a mark, and endless output is stopped', async () => {
  expect(await bash('seq 100000')).toMatch(/^1\n2\n.*truncated: 558895 of 588895 bytes.*\n100000\n\[exit code 0\]$/s);
  expect(await bash('yes')).toMatch(/killed at 16 MB of output/);
});

test('files are written, edited and read inside the workspace', async () => {
  const path = 'port/$(a) b/é.txt';
  await call('write', { path, content: 'one\r\ntwo\nthree two\n' });
  expect(await call('edit', { path, oldText: 'two', newText: '' })).toMatch(/^error: .*more than once/);
  expect(await call('edit', { path, oldText: 'four', newText: '' })).toMatch(/^error: .*does not occur/);
  await call('edit', { path, oldText: 'three', newText: '$&' });
  expect(await call('read', { path })).toBe('one\r\ntwo\n$& two\n');
  expect(await call('read', { path, startLine: 2, lines: 1 })).toBe('two\n');
  expect(await call('read', { path: 'port' })).toBe('$(a) b/\n$(a) b/é.txt\n');
  expect(await call('read', { path: join(folder, 'prompt') })).toBe('error: There is no such file.');
  expect(await call('write', { path: '/usr/bin/x', content: '' })).toMatch(/^error: .*Read-only/);
  expect(await call('bash', { command: 7 })).toMatch(/^error: .*command/s);
});

test('`oracle` runs the original as often as allowed, without showing its source', async () => {
  expect(await bash('oracle "a b"; printf in | oracle é')).toBe('A B\nÉin\n[exit code 0]');
  expect(await bash('oracle')).toBe('IndexError: list index out of range\n[exit code 1]');
  expect(await bash('oracle more')).toBe('oracle: all 3 calls are used\n[exit code 125]');
});

test('the run is judged, and marked as not isolated', async () => {
  await call('write', { path: PORTS.javascript.path, content: PORTS.javascript.code });
  writeFileSync(join(folder, 'done'), '');
  const { results, trajectories } = await running;
  expect(results).toMatchObject({
    config: { agent: 'command', isolated: false, probe: 3 },
    attempts: [
      { verdict: 'pass', ending: 'finished', probes: 3, usage: { steps: 0 } },
      { verdict: 'no-submission', probes: 0, usage: { steps: 1 } },
    ],
  });
  expect(trajectories()[0].steps.at(-1).tool_calls).toMatchObject([{ function_name: 'write' }]);
});
