import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as tick } from 'node:timers/promises';
import { openGateway } from '../../../runner/gateway/gateway.ts';
import { retryAfterMs } from '../../../runner/gateway/connection.ts';
import { CallWatch } from '../../../runner/gateway/watch.ts';
import { backoffMs } from '../../../specs/retry.ts';
import { bash, CONTEXT_FULL, inOrder, RATE_LIMITED } from '../../support/model-server.ts';
import { scratch } from '../../support/scratch.ts';
import { ask, call, KEY, scriptedGateway } from './scripted.ts';

const messages = [{ role: 'user', content: 'hi' }];

describe.each([
  ['openai', false],
  ['openai', true],
  ['anthropic', false],
  ['anthropic', true],
])('%s, streamed: %s', (protocol, stream) => {
  const model = `${protocol}/org/m`;

  test('reads and meters a reply, under the profile’s sampling alone', async () => {
    const said = { text: 'né 😀', ...bash('ls'), usage: { input: 1000, output: 50, cached: 400 } };
    const profile = { sampling: { temperature: 0.2 }, prices: { input: 3, output: 15, cacheRead: 0.5 } };
    const { server, gateway } = await scriptedGateway(() => said, { model, profile });
    const client = gateway.client('a');
    expect(await call(client, { model: 'other', messages, stream, temperature: 1, top_p: 0.1, n: 8 })).toMatchObject({
      reply: { text: 'né 😀', toolCalls: [{ name: 'bash', arguments: '{"command":"ls"}' }] },
    });
    expect(client.usage).toEqual({
      inputTokens: 1000,
      outputTokens: 50,
      cacheReadTokens: 400,
      cost: 0.00275,
      steps: 1,
    });
    const [{ body, headers }] = server.requests;
    expect(body).toMatchObject({ model: 'org/m', temperature: 0.2 });
    expect([body.top_p, body.n]).toEqual([undefined, undefined]);
    expect(headers.authorization ?? `Bearer ${headers['x-api-key']}`).toBe(`Bearer ${KEY}`);
  });

  test('tries again after an answer that stops halfway, and meters one call', async () => {
    const { gateway } = await scriptedGateway(inOrder({ fault: 'short' }, 'whole'), { model });
    const client = gateway.client('a');
    expect(await call(client, { messages, stream })).toMatchObject({ reply: { text: 'whole' } });
    expect(client.usage).toEqual({ inputTokens: 100, outputTokens: 10, cost: null, steps: 1 });
  });
});

test.each([
  [RATE_LIMITED, 'HTTP 429: Slow down.'],
  [{ status: 503, message: 'Loading.' }, 'HTTP 503: Loading.'],
  [{ status: 200, message: 'Provider down.' }, 'Provider down.'],
  [{ fault: 'drop' }, 'other side closed'],
  [{ fault: 'cut' }, 'dropped in mid-answer'],
  [{ fault: 'hang' }, 'silent for 0.5 s'],
] as const)('%j is an outage once the retries are used up', async (fault, cause) => {
  const { gateway } = await scriptedGateway(() => fault, { profile: { retries: 0, timeoutSeconds: 0.5 } });
  await expect(ask(gateway.client('a'))).rejects.toThrow(cause);
});

test('the agent’s clock stands still through all tries of a call', async () => {
  const events: string[] = [];
  const script = () => (events.push('try') < 4 ? RATE_LIMITED : 'yes');
  const pauseClock = () => (events.push('pause'), () => void events.push('resume'));
  await ask((await scriptedGateway(script)).gateway.client('a', { pauseClock }));
  expect(events).toEqual(['pause', 'try', 'try', 'try', 'resume']);
});

test('a scaffold that dies waiting for the model is not blamed', async () => {
  const hangUp = new AbortController();
  const { gateway } = await scriptedGateway(() => (hangUp.abort(), { fault: 'hang' }));
  const client = gateway.client('a');
  const watch = new CallWatch(client);
  await expect(call(client, { messages }, hangUp.signal)).rejects.toThrow();
  expect(() => watch.ending('crashed')).toThrow('had not answered when the agent gave up');
  expect(watch.ending('agent-timeout')).toBe('agent-timeout');
});

test('a scaffold that crashes while only a side call is open has crashed', async () => {
  const hangUp = new AbortController();
  const script = ({ body }) => (body.tools ? 'yes' : (hangUp.abort(), { fault: 'hang' }));
  const client = (await scriptedGateway(script)).gateway.client('a');
  const watch = new CallWatch(client);
  await call(client, { messages, tools: [{ type: 'function', function: { name: 'bash', parameters: {} } }] });
  await expect(call(client, { messages }, hangUp.signal)).rejects.toThrow();
  expect(watch.ending('crashed')).toBe('crashed');
});

test('waits as long as the server asks, else for longer each time', () => {
  const now = Date.parse('2030-01-01T00:00:00Z');
  expect(retryAfterMs({ 'retry-after': '7' }, now)).toBe(7000);
  expect(retryAfterMs({ 'retry-after': 'Tue, 01 Jan 2030 00:00:09 GMT' }, now)).toBe(9000);
  expect(retryAfterMs({ 'retry-after-ms': '250', 'retry-after': '1' }, now)).toBe(250);
  expect(retryAfterMs({}, now)).toBeUndefined();
  expect(backoffMs(0, 7000, 0)).toBe(7000);
  expect([0, 1, 2, 9].map((retries) => backoffMs(retries, undefined, 1))).toEqual([1000, 2000, 4000, 60_000]);
});

test.each([
  [{ maxSteps: 2 }, 'max-steps'],
  [{ maxTokens: 200 }, 'max-tokens'],
  [{ maxCost: 0.0002 }, 'max-cost'],
])('%j allows no third call', async (budgets, ending) => {
  const { server, gateway } = await scriptedGateway(() => 'yes', { profile: { prices: { input: 1, output: 1 } } });
  const client = gateway.client('a', { budgets });
  const endings = [await ask(client), await ask(client), await ask(client)].map((one) => one.ending);
  expect(endings).toEqual(['finished', 'finished', ending]);
  expect(server.requests).toHaveLength(2);
});

test('calls made at once cannot pass the step budget, nor the model’s concurrency', async () => {
  let [now, most] = [0, 0];
  const script = async () => {
    most = Math.max(most, ++now);
    for (let turn = 0; turn < 50; turn++) await tick();
    now--;
    return 'yes';
  };
  const { server, gateway } = await scriptedGateway(script, { profile: { concurrency: 2 } });
  const client = gateway.client('a', { budgets: { maxSteps: 6 } });
  await Promise.all(Array.from({ length: 9 }, () => ask(client)));
  expect([server.requests.length, most]).toEqual([6, 2]);
});

test('a server that reports no usage is metered by estimate', async () => {
  const { gateway } = await scriptedGateway(() => ({ text: 'x'.repeat(400), usage: null }));
  const client = gateway.client('a');
  await ask(client, 'y'.repeat(4000));
  const { usage } = client;
  expect([Math.round(usage.inputTokens / 100), Math.round(usage.outputTokens / 100)]).toEqual([10, 1]);
});

test('a refusal in unknown words is an overflow if the request is larger than the window', async () => {
  const profile = { contextWindow: 1000, sampling: { max_tokens: 500 } };
  const { gateway } = await scriptedGateway(() => ({ status: 400, message: 'Nein.' }), { profile });
  const endings = [await ask(gateway.client('a'), 'x'.repeat(1000)), await ask(gateway.client('a'), 'x'.repeat(2400))];
  expect(endings.map(({ ending }) => ending)).toEqual(['rejected', 'context-full']);
});

test('an answer that the server aborted is tried again', async () => {
  const { gateway } = await scriptedGateway(inOrder({ text: 'half', stop: 'abort' }, 'whole'));
  expect((await ask(gateway.client('a'))).text).toBe('whole');
});

test('a reply that the server cannot parse is asked for again, and is no outage if it never can', async () => {
  const unparsed = { status: 500, message: 'Failed to parse input at pos 12' };
  const { server, gateway } = await scriptedGateway(() => unparsed, { profile: { retries: 1 } });
  expect([(await ask(gateway.client('a'))).ending, server.requests.length]).toEqual(['rejected', 2]);
});

test('a scaffold that repeats a hopeless request is stopped', async () => {
  const client = (await scriptedGateway(() => CONTEXT_FULL)).gateway.client('a');
  const watch = new CallWatch(client);
  let calls = 0;
  while (!watch.stopped.aborted && ++calls < 100) await call(client, { messages });
  expect([calls, watch.ending('crashed')]).toEqual([16, 'context-full']);
});

test('a profile’s headers are sent with their variables filled in, and their values are never kept', async () => {
  const profile = { headers: { 'Api-Key': '${GEMINI_API_KEY}', 'x-team': 'blue-team' } };
  const { server, gateway } = await scriptedGateway(() => ({ status: 400, message: 'Not for blue-team.' }), {
    profile,
  });
  expect((await ask(gateway.client('a'))).cause).toBe('HTTP 400: Not for [key].');
  expect(server.requests[0].headers).toMatchObject({ 'api-key': KEY, 'x-team': 'blue-team' });
  expect(gateway.identity.headers).toEqual(['api-key', 'x-team']);
});

test.each([
  ['openai/m', { tools: [{ type: 'web_search' }] }],
  ['openai/m', { web_search_options: {} }],
  ['openai/m', { messages: [{ role: 'user', content: [{ type: 'image_url', image_url: { url: 'http://a.test' } }] }] }],
  ['anthropic/m', { tools: [{ type: 'code_execution_20250825', name: 'code_execution' }] }],
  ['anthropic/m', { mcp_servers: [{}] }],
  ['anthropic/m', { messages: [{ role: 'user', content: [{ type: 'document', source: { url: 'http://a.test' } }] }] }],
])('%s: refuses %j', async (model, fields) => {
  const { server, gateway } = await scriptedGateway(() => 'yes', { model });
  const outcome = await call(gateway.client('a'), { messages, ...fields });
  expect(outcome).toEqual({ kind: 'blocked', message: expect.stringContaining('provider-side') });
  expect(server.requests).toEqual([]);
});

test('replays a recording without a model or a key, and the key is not in it', async () => {
  const record = scratch();
  const { gateway } = await scriptedGateway(inOrder('one', `${'two '.repeat(9)}${KEY}`), { record });
  const live = gateway.client('suite/task/1');
  await ask(live);
  await ask(live, 'more');
  expect(readFileSync(join(record, 'suite/task/1.jsonl'), 'utf8')).not.toContain(KEY);

  const replay = openGateway({ model: 'openai/m', baseUrl: 'http://127.0.0.1:9', replay: record }, {});
  await replay.trial({ tools: true });
  const diverged: unknown[] = [];
  const add = async (_request, made) => void diverged.push(made.diverged);
  const again = replay.client('suite/task/1', { log: { add, recall: () => undefined, usage: () => again.usage } });
  expect([(await ask(again)).text, (await ask(again, 'other')).text]).toEqual(['one', `${'two '.repeat(9)}[key]`]);
  expect(again.usage).toEqual(live.usage);
  expect(diverged).toEqual([undefined, true]);
  await expect(ask(again)).rejects.toThrow('more calls than');
  await expect(ask(replay.client('unknown'))).rejects.toThrow('missing');
});

describe('the trial call', () => {
  test('passes on a server without keys', async () => {
    const { server, gateway } = await scriptedGateway(() => 'unused', { key: '' });
    await gateway.trial({ tools: true });
    expect(server.trials.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
  });

  test('is made once for a model that several runs of a command use', async () => {
    const { server, gateway } = await scriptedGateway(() => 'unused');
    const { signal } = new AbortController();
    await Promise.all([gateway.trial({ tools: true, signal }), gateway.trial({ tools: true, signal })]);
    expect(server.trials.map(({ turn }) => turn)).toEqual([0, 1]);
  });

  test('halts on a server that does not take its own tool call back', async () => {
    const trialScript = ({ turn }) => (turn === 0 ? bash('echo ready') : { status: 400, message: 'No signature.' });
    const { gateway } = await scriptedGateway(() => 'unused', { trialScript });
    await expect(gateway.trial({ tools: true })).rejects.toThrow('rejected the result of a trial tool call');
  });

  test.each([
    [
      { status: 401, message: `Incorrect key ${KEY}.` },
      /refused the key: HTTP 401: Incorrect key \[key\]\.\nSet OPENAI_/,
    ],
    [{ status: 429, message: 'insufficient_quota' }, /with credit/],
    [{ status: 404, message: 'The model m does not exist.' }, /does not exist\.\nCheck --model/],
    [{ status: 400, message: '"auto" tool choice requires a flag' }, /Turn on tool calling/],
    ['<tool_call>bash</tool_call>', /made no tool call.*<tool_call>/],
  ])('halts on %j', async (answer, message) => {
    const { gateway } = await scriptedGateway(() => 'unused', { trialScript: () => answer });
    const halt = { name: 'HaltError', message: expect.stringMatching(message) };
    await expect(gateway.trial({ tools: true })).rejects.toMatchObject(halt);
  });
});
