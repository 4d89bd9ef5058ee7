import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import OpenAI from 'openai';
import { Endpoints } from '../../../runner/agents/scaffold/endpoints.ts';
import { bash, CONTEXT_FULL, COUNTED_TOKENS, inOrder, RATE_LIMITED } from '../../support/model-server.ts';
import { ask, call, KEY, scriptedGateway, SPEAKING } from './scripted.ts';

const USAGE = { input: 1000, output: 50, cached: 400, written: 100, reasoning: 20 };
const SAID = { reasoning: 'Hm.', text: 'né 😀', ...bash('ls'), usage: USAGE };
const messages = [{ role: 'user', content: 'hi' }];

const opened: Endpoints[] = [];
afterEach(() => opened.splice(0).forEach((endpoints) => endpoints.close()));

/** The providers' own SDKs, pointed at an agent's endpoints in front of a scripted server. */
async function sdksOn(script, setting, options = {}) {
  const { server, gateway } = await scriptedGateway(script, setting);
  const calls = [];
  const log = { usage: () => model.usage, recall() {}, add: async (_request, made) => void calls.push(made) };
  const model = gateway.client('a', { ...options, log });
  const endpoints = new Endpoints({ model, noteStray() {} }, { onContact() {}, requireWorkspace() {} });
  opened.push(endpoints);
  await once(endpoints.server.listen(0, '127.0.0.1'), 'listening');
  const env = endpoints.environment((endpoints.server.address() as AddressInfo).port);
  const [apiKey, baseUrl] = [env.PORTJUDGE_MODEL_TOKEN, env.ANTHROPIC_BASE_URL];
  const sdks = {
    openai: new OpenAI({ apiKey, baseURL: env.OPENAI_BASE_URL, maxRetries: 0 }),
    anthropic: new Anthropic({ apiKey, baseURL: baseUrl, maxRetries: 0 }),
    google: new GoogleGenAI({ apiKey, httpOptions: { baseUrl } }),
  };
  return { server, model, calls, sdks };
}

/** Each gives the text and the call's arguments as the SDK read them. */
const THROUGH_SDK = {
  async chat({ openai: { chat } }, streams) {
    const request = { model: 'x', messages };
    const answer = await (streams
      ? chat.completions.stream(request).finalChatCompletion()
      : chat.completions.create(request));
    const { content, tool_calls } = answer.choices[0].message;
    return [content, JSON.parse(tool_calls[0].function.arguments)];
  },
  async responses({ openai: { responses } }, streams) {
    const request = { model: 'x', input: 'hi' };
    const { output } = await (streams ? responses.stream(request).finalResponse() : responses.create(request));
    return [output[1].content[0].text, JSON.parse(output[2].arguments)];
  },
  async messages({ anthropic }, streams) {
    const request = { model: 'x', max_tokens: 9, messages };
    const { content } = await (streams
      ? anthropic.messages.stream(request).finalMessage()
      : anthropic.messages.create(request));
    return [content[1].text, content[2].input];
  },
  async gemini({ google: { models } }, streams) {
    const [request, parts] = [{ model: 'x', contents: 'hi' }, []];
    for await (const chunk of streams
      ? await models.generateContentStream(request)
      : [models.generateContent(request)]) {
      parts.push(...chunk.candidates[0].content.parts.filter(({ thought }) => !thought));
    }
    return [parts.map(({ text }) => text ?? '').join(''), parts.find((part) => part.functionCall).functionCall.args];
  },
};

describe.each(Object.entries(SPEAKING))('%s', (protocol, setting) => {
  test.each([false, true])('an SDK reads the answer after a 429, and it is metered (streamed: %s)', async (streams) => {
    const prices = { input: 4, output: 20, cacheRead: 1, cacheWrite: 5 };
    const profile = { ...setting.profile, prices, sampling: { temperature: 0.25, max_tokens: 77 } };
    const { server, model, sdks } = await sdksOn(inOrder(RATE_LIMITED, SAID), { ...setting, profile });
    expect(await THROUGH_SDK[protocol](sdks, streams)).toEqual(['né 😀', { command: 'ls' }]);
    // Gemini has no charge for writing to its cache.
    const written = protocol === 'gemini' ? { cost: 0.0038 } : { cacheWriteTokens: 100, cost: 0.0039 };
    const tokens = { inputTokens: 1000, outputTokens: 50, cacheReadTokens: 400, reasoningTokens: 20 };
    expect(model.usage).toEqual({ ...tokens, ...written, steps: 1 });
    const { url, headers, body } = server.requests[1];
    expect(url + JSON.stringify(body)).toMatch(/models\/m:|"model":"m"/);
    expect(JSON.stringify(body)).toMatch(/"(max_tokens|max_output_tokens|maxOutputTokens)":77/);
    expect(JSON.stringify(body)).toContain('"temperature":0.25');
    expect(JSON.stringify(headers)).toContain(KEY);
  });

  test('a stream that ends halfway is tried again', async () => {
    const { gateway } = await scriptedGateway(inOrder({ fault: 'short' }, 'whole'), setting);
    expect((await ask(gateway.client('a'))).text).toBe('whole');
  });

  test('a full context reaches an SDK as its own kind of error', async () => {
    const { sdks } = await sdksOn(() => CONTEXT_FULL, setting);
    const error = { status: 400, message: expect.stringContaining('prompt is too long') };
    await expect(THROUGH_SDK[protocol](sdks, true)).rejects.toMatchObject(error);
  });

  test('a filtered reply is a refusal', async () => {
    const stop = { messages: 'refusal', gemini: 'RECITATION' }[protocol] ?? 'content_filter';
    const { gateway } = await scriptedGateway(() => ({ text: 'Sor', stop }), setting);
    expect((await ask(gateway.client('a'))).ending).toBe('refused');
  });

  test('the trial’s two turns pass a server that demands its reasoning back', async () => {
    const trialScript = ({ turn }) => (turn === 0 ? SAID : 'Done.');
    const { server, gateway } = await scriptedGateway(() => 'unused', { ...setting, trialScript });
    await gateway.trial({ tools: true });
    expect([server.trials.length, server.objections]).toEqual([2, []]);
  });
});

test('SDKs can count tokens and list the model, at no cost', async () => {
  const on = async (protocol: string) => (await sdksOn(() => 'unused', SPEAKING[protocol])).sdks;
  const [{ openai }, { anthropic }, { google }] = [await on('responses'), await on('messages'), await on('gemini')];
  expect([
    (await openai.responses.inputTokens.count({ model: 'x', input: 'hi' })).input_tokens,
    (await anthropic.messages.countTokens({ model: 'x', messages })).input_tokens,
    (await google.models.countTokens({ model: 'x', contents: 'hi' })).totalTokens,
  ]).toEqual([COUNTED_TOKENS, COUNTED_TOKENS, COUNTED_TOKENS]);
  const lists = [
    (await openai.models.list()).data,
    (await anthropic.models.list()).data,
    (await google.models.list()).page,
  ];
  expect(lists.map(([{ id, name }]) => id ?? name)).toEqual(['m', 'm', 'models/m']);
});

test.each([
  ['all-fields', ['header x-app', 'models']],
  ['conversation', ['context_management', 'header anthropic-beta', 'header x-app', 'models', 'thinking']],
])('with the freedom "%s", what does not reach the provider is recorded', async (freedom, expected) => {
  const setting = { model: 'anthropic/m', profile: { sampling: { temperature: 0 } } };
  const { server, calls, sdks } = await sdksOn(() => 'yes', setting, { freedom });
  const own = {
    max_tokens: 9,
    temperature: 1,
    thinking: { type: 'adaptive' },
    context_management: {},
    models: ['dearer'],
  };
  await sdks.anthropic.beta.messages.create(
    { model: 'x', messages, ...own, betas: ['b-1'] },
    { headers: { 'x-app': 'cli' }, query: { beta: true } },
  );
  const [{ url, headers, body }] = server.requests;
  const isFree = freedom === 'all-fields';
  expect([url.endsWith('?beta=true'), 'anthropic-beta' in headers, 'thinking' in body]).toEqual([
    isFree,
    isFree,
    isFree,
  ]);
  expect([body.temperature, body.max_tokens, body.models]).toEqual([0, isFree ? 9 : 32_000, undefined]);
  expect(calls[0].changes.overridden).toEqual(expect.arrayContaining(['temperature', 'model']));
  expect(calls[0].changes.dropped.sort()).toEqual(expected);
});

const URL = 'https://a.test/x';
const user = (content) => [{ role: 'user', content: [content] }];

test.each([
  ['responses', { input: 'hi', tools: [{ type: 'web_search' }] }],
  ['responses', { input: 'hi', tools: [{ type: 'namespace', tools: [{ type: 'mcp' }] }] }],
  ['responses', { input: 'hi', tools: [{ type: 'shell', environment: { type: 'container_auto' } }] }],
  ['responses', { input: [{ type: 'additional_tools', tools: [{ type: 'code_interpreter' }] }] }],
  ['responses', { input: 'hi', prompt: { id: 'stored' } }],
  ['responses', { input: user({ type: 'input_file', file_url: URL }) }],
  ['responses', { input: [{ type: 'function_call_output', output: [{ type: 'input_image', image_url: URL }] }] }],
  ['messages', { messages: user({ type: 'tool_result', content: [{ type: 'image', source: { url: URL } }] }) }],
  ['gemini', { contents: [], tools: [{ googleSearch: {} }] }],
  ['gemini', { contents: [], tools: { code_execution: {} } }],
  ['gemini', { contents: [], cachedContent: 'cachedContents/1' }],
  ['gemini', { contents: [{ parts: [{ file_data: { file_uri: URL } }] }] }],
  ['gemini', { contents: [{ parts: [{ functionResponse: { parts: [{ fileData: { fileUri: URL } }] } }] }] }],
])('%s: even an agent with all its fields may not send %j', async (protocol, body) => {
  const { server, gateway } = await scriptedGateway(() => 'yes', SPEAKING[protocol]);
  const outcome = await call(gateway.client('a', { freedom: 'all-fields' }), body);
  expect([outcome, server.requests]).toEqual([
    { kind: 'blocked', message: expect.stringContaining('provider-side') },
    [],
  ]);
});
