import { z } from 'zod';
import type { Reply } from '../../../../specs/results/journal.ts';
import { isJsonObject, type Json, parseJson } from '../../json.ts';
import { count, text } from '../fields.ts';
import type { Completion } from '../protocol.ts';

const Block = z.looseObject({
  type: z.string(),
  text,
  thinking: text,
  id: text,
  name: text,
  input: z.unknown().optional(),
  /** A streamed call's arguments as they were written. Only `readStream` sets this field. */
  partial_json: text,
});

const Usage = z.object({
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
  output_tokens_details: z.object({ thinking_tokens: count }).nullish(),
});

const Answer = z.object({ content: z.array(Block), stop_reason: text, usage: Usage.nullish() });

const anyObject = z.looseObject({}).nullish();
const Event = z.object({
  type: z.string(),
  index: count,
  message: z.object({ usage: anyObject }).nullish(),
  content_block: anyObject,
  delta: anyObject,
  usage: anyObject,
});

const STOPS: Record<string, Reply['stop']> = {
  max_tokens: 'length',
  refusal: 'refused',
  model_context_window_exceeded: 'context-full',
};

export function readStream(found: unknown[]): unknown {
  const events = z.array(Event).parse(found);
  if (!events.some(({ type }) => type === 'message_stop')) throw new Error('the stream was cut');
  const blocks = new Map<unknown, Json>();
  for (const { index, content_block, delta } of events) {
    if (content_block) blocks.set(index, content_block);
    const block = blocks.get(index);
    for (const [key, piece] of Object.entries(delta ?? {})) {
      if (block && key !== 'type' && typeof piece === 'string') block[key] = ((block[key] as string) ?? '') + piece;
    }
  }
  // A stream reports usage more than once, each time as the total so far, and may give a count as zero or null.
  const counts = events.flatMap((event) => Object.entries(event.message?.usage ?? event.usage ?? {}));
  return {
    content: [...blocks.values()],
    stop_reason: events.findLast(({ delta }) => delta?.stop_reason)?.delta?.stop_reason,
    usage: Object.fromEntries(counts.filter(([, value]) => value)),
  };
}

/** The API rejects an empty text block, and arguments that are not an object. */
function resendable({ partial_json, ...block }: z.infer<typeof Block>): Json[] {
  if (block.type === 'text' && !block.text?.trim()) return [];
  if (block.type !== 'tool_use') return [block];
  const input = partial_json ? parseJson(partial_json) : block.input;
  return [{ ...block, input: isJsonObject(input) ? input : {} }];
}

export function readAnswer(answer: unknown): Completion {
  const { content, stop_reason, usage } = Answer.parse(answer);
  const stopReason = stop_reason ?? 'end_turn';
  const [cacheRead, cacheWrite] = [usage?.cache_read_input_tokens ?? 0, usage?.cache_creation_input_tokens ?? 0];
  const input = (usage?.input_tokens ?? 0) + cacheRead + cacheWrite;
  const reasoning = usage?.output_tokens_details?.thinking_tokens ?? 0;
  return {
    reply: {
      text: content.map((block) => block.text ?? '').join(''),
      reasoning: content.map((block) => block.thinking ?? '').join(''),
      toolCalls: content
        .filter(({ type }) => type === 'tool_use')
        .map((block) => ({
          id: block.id ?? '',
          name: block.name ?? '',
          arguments: block.partial_json || JSON.stringify(block.input ?? {}),
        })),
      stop: STOPS[stopReason] ?? 'done',
      stopReason,
      tokens: input > 0 ? { input, output: usage?.output_tokens ?? 0, cacheRead, cacheWrite, reasoning } : undefined,
    },
    items: [{ role: 'assistant', content: content.flatMap(resendable) }],
  };
}
