import { z } from 'zod';
import type { Message, ToolDefinition } from '../../../../specs/results/journal.ts';
import { isJsonObject, type Json, objectsIn, textOf } from '../../json.ts';
import { NamedTool, providerSideAmong, text } from '../fields.ts';
import { openai, openaiError } from '../openai.ts';
import type { Protocol } from '../protocol.ts';
import { readAnswer, readStream } from './answer.ts';

const Item = z.object({
  type: text,
  role: text,
  content: z.unknown().optional(),
  call_id: text,
  output: z.unknown().optional(),
});

/** A stored prompt can bring provider-side tools, and a background response would run unmetered. */
const PROVIDER_SIDE_FIELDS = ['prompt', 'background'];

/** Tools may be grouped in namespaces, and Codex sends them in an item of the conversation for some models. */
function toolsIn({ tools, input }: Json): Json[] {
  const flattened = (list: unknown): Json[] =>
    objectsIn(list).flatMap((tool) => (tool.type === 'namespace' ? flattened(tool.tools) : [tool]));
  return [tools, ...objectsIn(input).map((item) => item.tools)].flatMap(flattened);
}

function isClientTool({ type, execution, environment }: Json): boolean {
  if (type === 'tool_search') return execution === 'client';
  if (type === 'shell') return !isJsonObject(environment) || environment.type === 'local';
  return ['function', 'custom', 'local_shell', 'apply_patch'].includes(type as string);
}

function readItem(item: unknown): Message[] {
  if (typeof item === 'string') return [{ role: 'user', text: item }];
  const { type, role, content, call_id, output } = Item.parse(item);
  if (type?.endsWith('_output')) return [{ role: 'tool', text: textOf(output), callId: call_id ?? '' }];
  if (type === 'additional_tools') return [];
  if (role === 'system' || role === 'developer') return [{ role: 'system', text: textOf(content) }];
  return [{ role: role === 'user' ? role : 'assistant', text: textOf(content) }];
}

function settings(model: string, sampling: Json, request: Json): Json {
  const { max_tokens, max_completion_tokens = max_tokens, reasoning_effort: effort, ...rest } = sampling;
  return {
    ...(max_completion_tokens !== undefined && { max_output_tokens: max_completion_tokens }),
    ...(effort !== undefined && { reasoning: { ...(request.reasoning as Json | undefined), effort } }),
    ...rest,
    model,
  };
}

/** OpenAI's Responses API. */
export const responses: Protocol = {
  name: 'responses',
  provider: openai,
  routeOf(path, { stream }) {
    if (path === '/v1/responses/input_tokens') return { kind: 'count-tokens' };
    return path === '/v1/responses' ? { kind: 'generate', streams: stream === true } : undefined;
  },
  pathOf: ({ kind }) => (kind === 'generate' ? '/responses' : '/responses/input_tokens'),

  conversationField: 'input',
  scaffoldFields: [
    ...['instructions', 'tools', 'tool_choice', 'parallel_tool_calls', 'text', 'stream'],
    ...['store', 'include', 'previous_response_id', 'prompt_cache_key'],
  ],
  // Codex marks its shorter form of request with this.
  featureHeaders: ['x-openai-internal-codex-responses-lite'],
  defaults: () => ({}),
  settings,
  outputLimitIn: (request) => Number(request.max_output_tokens ?? 0),
  providerSideIn(request) {
    const field = PROVIDER_SIDE_FIELDS.find((name) => request[name]);
    if (field !== undefined) return `the field "${field}"`;
    return providerSideAmong({ tools: toolsIn(request), items: request.input }, isClientTool);
  },

  readSetup: (request) => ({
    system: textOf(request.instructions),
    tools: toolsIn(request).map((tool): ToolDefinition => NamedTool.parse({ name: tool.type, ...tool })),
  }),
  readItem,
  readStream,
  readAnswer,

  // Nothing is stored at the provider, so the model's reasoning must come back to us in order to be sent again.
  writeRequest: ({ system, items, tools }) => ({
    instructions: system,
    input: items,
    tools: tools?.map((tool) => ({ type: 'function', ...tool, strict: false })),
    store: false,
    include: ['reasoning.encrypted_content'],
    stream: true,
  }),
  writePrompt: (prompt) => ({ type: 'message', role: 'user', content: [{ type: 'input_text', text: prompt }] }),
  writeResults: (results) =>
    results.map(({ call, output }) => ({ type: 'function_call_output', call_id: call.id, output })),
  writeTokenCount: (tokens) => ({ object: 'response.input_tokens', input_tokens: tokens }),
  writeError: openaiError,
};
