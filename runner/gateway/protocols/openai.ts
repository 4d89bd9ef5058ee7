import { z } from 'zod';
import { type Message, type Protocol, type Reply, textOf, type ToolCall } from './protocol.ts';

const text = z.string().nullish();
const count = z.number().nonnegative().nullish();

const Request = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.unknown().optional(), tool_call_id: text })),
  tools: z
    .array(
      z.object({
        function: z.object({
          name: z.string(),
          description: z.string().optional(),
          parameters: z.unknown().optional(),
        }),
      }),
    )
    .nullish(),
});

/** A whole message, or a piece of a streamed one. */
const Piece = z.object({
  content: z.unknown().optional(),
  reasoning_content: text,
  reasoning: text,
  tool_calls: z
    .array(
      z.object({
        index: count,
        id: text,
        function: z.object({ name: text, arguments: z.unknown().optional() }).nullish(),
      }),
    )
    .nullish(),
});

const Usage = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  total_tokens: count,
  prompt_tokens_details: z.object({ cached_tokens: count }).nullish(),
});

const Chunk = z.object({
  choices: z.array(z.object({ delta: Piece.nullish(), finish_reason: text })).nullish(),
  usage: Usage.nullish(),
});

const Completion = z.object({
  choices: z.tuple([z.object({ message: Piece, finish_reason: text })], z.unknown()),
  usage: Usage.nullish(),
});

/** With these, OpenRouter and DeepSeek report their own failure in an answer of status 200. */
const FAILED_STOPS = ['error', 'insufficient_system_resource'];

function toolCallsOf(pieces: z.infer<typeof Piece>[]): ToolCall[] {
  const calls = new Map<number, ToolCall>();
  for (const { index, id, function: called } of pieces.flatMap((piece) => piece.tool_calls ?? [])) {
    const place = index ?? (id ? calls.size : calls.size - 1);
    const call = calls.get(place) ?? { id: '', name: '', arguments: '' };
    const more = called?.arguments ?? '';
    calls.set(place, {
      id: call.id || (id ?? ''),
      name: call.name || (called?.name ?? ''),
      arguments: call.arguments + (typeof more === 'string' ? more : JSON.stringify(more)),
    });
  }
  return [...calls.values()];
}

function replyOf(pieces: z.infer<typeof Piece>[], stopReason: string, usage?: z.infer<typeof Usage> | null): Reply {
  if (FAILED_STOPS.includes(stopReason)) throw new Error(`the answer stopped with "${stopReason}"`);
  const input = usage?.prompt_tokens;
  // Some servers count reasoning in the total alone.
  const output = Math.max(usage?.completion_tokens ?? 0, (usage?.total_tokens ?? 0) - (input ?? 0));
  return {
    text: pieces.map((piece) => textOf(piece.content)).join(''),
    reasoning: pieces.map((piece) => piece.reasoning_content ?? piece.reasoning ?? '').join(''),
    toolCalls: toolCallsOf(pieces),
    stopReason,
    tokens: input
      ? { input, output, cacheRead: usage.prompt_tokens_details?.cached_tokens ?? 0, cacheWrite: 0 }
      : undefined,
  };
}

function messageOf({ role, content, tool_call_id }: z.infer<typeof Request>['messages'][number]): Message {
  if (role === 'tool') return { role, text: textOf(content), callId: tool_call_id ?? '' };
  if (role === 'system' || role === 'developer') return { role: 'system', text: textOf(content) };
  return { role: role === 'assistant' ? role : 'user', text: textOf(content) };
}

/** Chat Completions, as OpenAI, vLLM, llama.cpp and most others serve it. */
export const openai: Protocol = {
  publicUrl: 'https://api.openai.com/v1',
  keyVariable: 'OPENAI_API_KEY',
  path: '/chat/completions',
  headers: (key): Record<string, string> => (key === undefined ? {} : { authorization: `Bearer ${key}` }),
  isClientTool: (type) => type === 'function',
  requiredFields: (streamed) => (streamed ? { stream_options: { include_usage: true } } : {}),
  write: ({ system, messages, tools }) => ({
    messages: [...(system === undefined ? [] : [{ role: 'system', content: system }]), ...messages],
    tools: tools?.map((tool) => ({ type: 'function', function: tool })),
  }),
  readRequest(request) {
    const { messages, tools } = Request.parse(request);
    return { messages: messages.map(messageOf), tools: (tools ?? []).map((tool) => tool.function) };
  },
  readReply(body) {
    const { choices, usage } = Completion.parse(body);
    return replyOf([choices[0].message], choices[0].finish_reason ?? 'stop', usage);
  },
  readStream(events) {
    const chunks = z.array(Chunk).parse(events);
    const choices = chunks.flatMap((chunk) => chunk.choices?.slice(0, 1) ?? []);
    const stopReason = choices.findLast((choice) => choice.finish_reason)?.finish_reason;
    if (!stopReason) throw new Error('the stream was cut');
    const pieces = choices.map((choice) => choice.delta ?? {});
    return replyOf(pieces, stopReason, chunks.findLast((chunk) => chunk.usage)?.usage);
  },
  writeError: (message, code) => ({ error: { message, type: 'invalid_request_error', param: null, code } }),
};
