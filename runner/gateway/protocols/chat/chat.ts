import { z } from 'zod';
import type { Message } from '../../../../specs/results/journal.ts';
import { type Json, objectsIn, textOf } from '../../json.ts';
import { NamedTool, providerSideAmong, text } from '../fields.ts';
import { openai, openaiError } from '../openai.ts';
import type { Protocol } from '../protocol.ts';
import { readAnswer, readStream } from './answer.ts';

const Item = z.object({ role: z.string(), content: z.unknown().optional(), tool_call_id: text });
const Tools = z.array(z.object({ function: NamedTool })).nullish();

/** A proxy passes cache marks on to Claude, which caches nothing without them. Other servers may reject the marks. */
const CLAUDE = /claude|anthropic|sonnet|opus|haiku/i;

function withCacheMark(items: Json[]): Json[] {
  const last = items.at(-1) ?? {};
  return items.with(-1, {
    ...last,
    content: [{ type: 'text', text: last.content, cache_control: { type: 'ephemeral' } }],
  });
}

function readItem(item: unknown): Message[] {
  const { role, content, tool_call_id } = Item.parse(item);
  if (role === 'tool') return [{ role, text: textOf(content), callId: tool_call_id ?? '' }];
  if (role === 'system' || role === 'developer') return [{ role: 'system', text: textOf(content) }];
  return [{ role: role === 'assistant' ? role : 'user', text: textOf(content) }];
}

/** Chat Completions, as OpenAI, vLLM, llama.cpp and most other servers speak it. */
export const chat: Protocol = {
  name: 'chat',
  provider: openai,
  routeOf: (path, { stream }) =>
    path === '/v1/chat/completions' ? { kind: 'generate', streams: stream === true } : undefined,
  pathOf: () => '/chat/completions',

  conversationField: 'messages',
  scaffoldFields: ['tools', 'tool_choice', 'parallel_tool_calls', 'response_format', 'stop', 'stream', 'cache_control'],
  defaults: () => ({}),
  metering: (route) => (route.kind === 'generate' && route.streams ? { stream_options: { include_usage: true } } : {}),
  settings(model, sampling) {
    // The limit on output has two names, and a request may hold only one of them.
    const setsLimit = 'max_tokens' in sampling || 'max_completion_tokens' in sampling;
    return { ...(setsLimit && { max_tokens: undefined, max_completion_tokens: undefined }), ...sampling, model };
  },
  outputLimitIn: (request) => Number(request.max_tokens ?? request.max_completion_tokens ?? 0),
  providerSideIn: ({ tools, messages }) =>
    providerSideAmong({ tools: objectsIn(tools), items: messages }, ({ type }) => type === 'function'),

  readSetup: ({ tools }) => ({ system: '', tools: (Tools.parse(tools) ?? []).map((tool) => tool.function) }),
  readItem,
  readStream,
  readAnswer,

  writeRequest: ({ model, system, items, tools, isCached }) => ({
    messages: [
      ...(system === undefined ? [] : [{ role: 'system', content: system }]),
      ...(isCached && CLAUDE.test(model) ? withCacheMark(items) : items),
    ],
    tools: tools?.map((tool) => ({ type: 'function', function: tool })),
    stream: true,
  }),
  writePrompt: (content) => ({ role: 'user', content }),
  writeResults: (results) =>
    results.map(({ call, output }) => ({ role: 'tool', tool_call_id: call.id, content: output })),
  writeTokenCount: (tokens) => ({ input_tokens: tokens }),
  writeError: openaiError,
};
