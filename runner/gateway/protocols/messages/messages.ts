import { z } from 'zod';
import type { Message } from '../../../../specs/results/journal.ts';
import { type Json, objectsIn, textOf } from '../../json.ts';
import { NamedTool, providerSideAmong, text } from '../fields.ts';
import type { Protocol, Provider } from '../protocol.ts';
import { readAnswer, readStream } from './answer.ts';

/** The API demands a limit on output. Every Claude model since version 4 takes this one. */
const DEFAULT_MAX_TOKENS = 32_000;

const Block = z.object({ type: z.string(), text, tool_use_id: text, content: z.unknown().optional() });
const Item = z.object({ role: z.string(), content: z.union([z.string(), z.array(Block)]) });
const Tools = z.array(NamedTool.extend({ input_schema: z.unknown().optional() })).nullish();

const anthropic: Provider = {
  prefix: 'anthropic',
  publicUrl: 'https://api.anthropic.com/v1',
  keyVariable: 'ANTHROPIC_API_KEY',
  withVersion: (path) => (path.endsWith('/v1') ? path : `${path}/v1`),
  authHeaders: (key) => ({ 'anthropic-version': '2023-06-01', ...(key !== undefined && { 'x-api-key': key }) }),
  keyIn: (headers) => headers['x-api-key'] as string | undefined,
  sdkVariables: (origin, key) => ({ ANTHROPIC_BASE_URL: origin, ANTHROPIC_API_KEY: key }),
  describeModels(path, id) {
    const model = { id, type: 'model', display_name: id, created_at: '1970-01-01T00:00:00Z' };
    if (path === '/v1/models') return { data: [model], has_more: false, first_id: id, last_id: id };
    return path.startsWith('/v1/models/') ? model : undefined;
  },
};

function readItem(item: unknown): Message[] {
  const { role, content } = Item.parse(item);
  if (role === 'assistant' || role === 'system') return [{ role, text: textOf(content) }];
  if (typeof content === 'string') return [{ role: 'user', text: content }];
  return content.map((block) =>
    block.type === 'tool_result'
      ? { role: 'tool', text: textOf(block.content), callId: block.tool_use_id ?? '' }
      : { role: 'user', text: textOf(block) },
  );
}

/** The provider caches a prompt only up to a mark, so each request marks its end. */
function withCacheMark(items: Json[]): Json[] {
  const last = items.at(-1) ?? {};
  const blocks = objectsIn(last.content);
  const content = blocks.with(-1, { ...blocks.at(-1), cache_control: { type: 'ephemeral' } });
  return items.with(-1, { ...last, content });
}

function isClientTool({ type }: Json): boolean {
  return type === undefined || type === null || /^(custom$|bash_|text_editor_|memory_)/.test(type as string);
}

/** Anthropic's Messages API. */
export const messages: Protocol = {
  name: 'messages',
  provider: anthropic,
  routeOf(path, { stream }) {
    if (path === '/v1/messages/count_tokens') return { kind: 'count-tokens' };
    return path === '/v1/messages' ? { kind: 'generate', streams: stream === true } : undefined;
  },
  pathOf: ({ kind }) => (kind === 'generate' ? '/messages' : '/messages/count_tokens'),

  conversationField: 'messages',
  scaffoldFields: ['system', 'tools', 'tool_choice', 'stop_sequences', 'stream', 'cache_control'],
  // The limit counts against the context window, so a small window gets a smaller one.
  defaults: ({ kind }, contextWindow = Infinity) =>
    kind === 'generate' ? { max_tokens: Math.min(DEFAULT_MAX_TOKENS, Math.ceil(contextWindow / 4)) } : {},
  settings: (model, sampling) => ({ ...sampling, model }),
  outputLimitIn: (request) => Number(request.max_tokens ?? 0),
  providerSideIn: ({ tools, messages: items }) => providerSideAmong({ tools: objectsIn(tools), items }, isClientTool),

  readSetup: ({ system, tools }) => ({
    system: textOf(system),
    tools: (Tools.parse(tools) ?? []).map(({ input_schema, ...tool }) => ({ ...tool, parameters: input_schema })),
  }),
  readItem,
  readStream,
  readAnswer,

  writeRequest: ({ system, items, tools, isCached }) => ({
    system,
    messages: isCached ? withCacheMark(items) : items,
    tools: tools?.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
    stream: true,
  }),
  writePrompt: (prompt) => ({ role: 'user', content: [{ type: 'text', text: prompt }] }),
  writeResults: (results) => [
    {
      role: 'user',
      content: results.map(({ call, output }) => ({ type: 'tool_result', tool_use_id: call.id, content: output })),
    },
  ],
  writeTokenCount: (tokens) => ({ input_tokens: tokens }),
  writeError: (message) => ({ type: 'error', error: { type: 'invalid_request_error', message } }),
};
