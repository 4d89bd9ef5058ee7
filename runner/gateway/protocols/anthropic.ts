import { z } from 'zod';
import { type Message, type Protocol, type Reply, textOf } from './protocol.ts';

/** The API demands a limit. Every Claude 4 model takes this one. */
const DEFAULT_MAX_TOKENS = 32_000;

const text = z.string().nullish();
const count = z.number().nonnegative().nullish();

const Block = z.object({
  type: z.string(),
  text,
  thinking: text,
  id: text,
  name: text,
  input: z.unknown().optional(),
  tool_use_id: text,
  content: z.unknown().optional(),
});

const Request = z.object({
  system: z.unknown().optional(),
  messages: z.array(z.object({ role: z.string(), content: z.union([z.string(), z.array(Block)]) })),
  tools: z
    .array(z.object({ name: z.string(), description: z.string().optional(), input_schema: z.unknown().optional() }))
    .nullish(),
});

const Usage = z.object({
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
});

const Answer = z.object({ content: z.array(Block), stop_reason: text, usage: Usage.nullish() });

const Event = z.object({
  type: z.string(),
  index: count,
  message: z.object({ usage: Usage.nullish() }).nullish(),
  content_block: Block.nullish(),
  delta: z.object({ text, thinking: text, partial_json: text, stop_reason: text }).nullish(),
  usage: Usage.nullish(),
});

type ReadBlock = z.infer<typeof Block> & { json?: string };

/** A stream reports usage more than once, each time as the total so far. */
function replyOf(blocks: ReadBlock[], stopReason: string, usages: z.infer<typeof Usage>[]): Reply {
  const most = (key: keyof z.infer<typeof Usage>): number => Math.max(0, ...usages.map((usage) => usage[key] ?? 0));
  const cacheRead = most('cache_read_input_tokens');
  const cacheWrite = most('cache_creation_input_tokens');
  const input = most('input_tokens') + cacheRead + cacheWrite;
  return {
    text: blocks.map((block) => block.text ?? '').join(''),
    reasoning: blocks.map((block) => block.thinking ?? '').join(''),
    toolCalls: blocks
      .filter((block) => block.type === 'tool_use')
      .map(({ id, name, input, json }) => ({
        id: id ?? '',
        name: name ?? '',
        arguments: json || JSON.stringify(input ?? {}),
      })),
    stopReason,
    tokens: input > 0 ? { input, output: most('output_tokens'), cacheRead, cacheWrite } : undefined,
  };
}

function messagesOf({ role, content }: z.infer<typeof Request>['messages'][number]): Message[] {
  if (role === 'assistant') return [{ role, text: textOf(content) }];
  if (typeof content === 'string') return [{ role: 'user', text: content }];
  return content.map((block) =>
    block.type === 'tool_result'
      ? { role: 'tool', text: textOf(block.content), callId: block.tool_use_id ?? '' }
      : { role: 'user', text: textOf(block) },
  );
}

/** Anthropic's Messages API. */
export const anthropic: Protocol = {
  publicUrl: 'https://api.anthropic.com/v1',
  keyVariable: 'ANTHROPIC_API_KEY',
  path: '/messages',
  headers: (key) => ({ 'anthropic-version': '2023-06-01', ...(key === undefined ? {} : { 'x-api-key': key }) }),
  isClientTool: (type) => type === undefined || /^(custom$|bash_|text_editor_|memory_)/.test(type),
  requiredFields: () => ({ max_tokens: DEFAULT_MAX_TOKENS }),
  write: ({ system, messages, tools }) => ({
    system,
    messages,
    tools: tools?.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
  }),
  readRequest(request) {
    const { system, messages, tools } = Request.parse(request);
    const opening: Message[] = system ? [{ role: 'system', text: textOf(system) }] : [];
    return {
      messages: [...opening, ...messages.flatMap(messagesOf)],
      tools: (tools ?? []).map(({ input_schema, ...tool }) => ({ ...tool, parameters: input_schema })),
    };
  },
  readReply(body) {
    const { content, stop_reason, usage } = Answer.parse(body);
    return replyOf(content, stop_reason ?? 'end_turn', [usage ?? {}]);
  },
  readStream(found) {
    const events = z.array(Event).parse(found);
    if (!events.some((event) => event.type === 'message_stop')) throw new Error('the stream was cut');
    const blocks = new Map<unknown, ReadBlock>();
    for (const { index, content_block, delta } of events) {
      if (content_block) blocks.set(index, content_block);
      const block = blocks.get(index);
      if (!block || !delta) continue;
      block.text = (block.text ?? '') + (delta.text ?? '');
      block.thinking = (block.thinking ?? '') + (delta.thinking ?? '');
      block.json = (block.json ?? '') + (delta.partial_json ?? '');
    }
    const stopReason = events.findLast((event) => event.delta?.stop_reason)?.delta?.stop_reason ?? 'end_turn';
    const usages = events.flatMap((event) => event.message?.usage ?? event.usage ?? []);
    return replyOf([...blocks.values()], stopReason, usages);
  },
  writeError: (message) => ({ type: 'error', error: { type: 'invalid_request_error', message } }),
};
