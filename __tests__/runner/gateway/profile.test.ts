import { openGateway } from '../../../runner/gateway/gateway.ts';
import { readProfile } from '../../../runner/gateway/profile.ts';
import { modelsFile } from './scripted.ts';

const MODELS = `models:
  local:
    model: openai/Qwen/Qwen3-8B
    baseUrl: http://localhost:8000
    sampling: {temperature: 0.6}
    extraBody: {chat_template_kwargs: {enable_thinking: false}}
  anthropic/big:
    keyVariable: TEAM_KEY
    prices: {input: 3, output: 15}
`;

test('reads a profile, whatever its byte order mark and line ends', () => {
  for (const text of [MODELS, `\uFEFF${MODELS.replaceAll('\n', '\r\n\r\n')}`]) {
    expect(readProfile({ model: 'local', models: modelsFile(text) })).toMatchObject({
      protocol: { name: 'chat' },
      name: 'Qwen/Qwen3-8B',
      baseUrl: 'http://localhost:8000/v1',
      needsKey: false,
      sampling: { temperature: 0.6, chat_template_kwargs: { enable_thinking: false } },
    });
  }
});

test.each([
  ['openai/m', 'http://h.test/api/v3/', 'http://h.test/api/v3'],
  ['openai/m', 'http://h.test/v1/chat/completions', 'http://h.test/v1'],
  ['anthropic/m', 'http://h.test/anthropic', 'http://h.test/anthropic/v1'],
  ['anthropic/m', 'http://h.test/v1', 'http://h.test/v1'],
  ['gemini/m', 'http://h.test', 'http://h.test/v1beta'],
  ['gemini/m', 'http://h.test/v1beta/models/m:generateContent', 'http://h.test/v1beta'],
  ['anthropic/m', undefined, 'https://api.anthropic.com/v1'],
])('%s with the base URL %s', (model, baseUrl, expected) => {
  expect(readProfile({ model, baseUrl }).baseUrl).toBe(expected);
});

test('names every fault by its line, and never quotes a pasted key', () => {
  const models = modelsFile('models:\n  a:\n    baseUrl: localhost:8000\n    keyVariable: sk-secret\n');
  expect(() => readProfile({ model: 'a', models })).toThrow(/:3: models.a.model.*\n.*:3: .*baseUrl.*\n.*:4: .*itself$/);
  expect(() => readProfile({ model: 'a', models })).not.toThrow('sk-secret');
  const typo = modelsFile(MODELS.replace('temperature', 'temprature'));
  expect(() => readProfile({ model: 'local', models: typo })).toThrow(/:5: .*did you mean "temperature"/);
});

test.each([
  [{ model: 'locl' }, 'did you mean "local"'],
  [{ model: 'anthropic/big' }, 'Set TEAM_KEY'],
  [{ model: 'openai/m' }, 'Set OPENAI_API_KEY'],
  [{ model: 'local', baseUrl: 'http://me:pw@h.test' }, 'without a password'],
  [{ model: 'local', maxCost: 1 }, 'the price of openai/Qwen/Qwen3-8B is unknown'],
  [{ model: 'local', replay: 'no-such-folder' }, 'expected a folder'],
])('refuses %j', (options, message) => {
  expect(() => openGateway({ models: modelsFile(MODELS), ...options }, {}).client('a')).toThrow(message);
});
