import { z } from 'zod';
import type { Reply, Tokens } from '../../../../specs/results/journal.ts';
import { isJsonObject, type Json, objectsIn, parseJson, textOf } from '../../json.ts';
import { count, text } from '../fields.ts';
import type { Completion } from '../protocol.ts';

const Call = z.looseObject({ id: text, function: z.looseObject({ name: text, arguments: z.unknown().optional() }) });

const Assistant = z.looseObject({
  content: z.unknown().optional(),
  refusal: text,
  reasoning_content: text,
  reasoning: text,
  tool_calls: z.array(Call).nullish(),
});

const Usage = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  total_tokens: count,
  prompt_cache_hit_tokens: count,
  cache_creation_input_tokens: count,
  prompt_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
  completion_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
});

const Answer = z.object({
  choices: z.tuple([z.object({ message: Assistant, finish_reason: text })], z.unknown()),
  usage: Usage.nullish(),
});

const Chunk = z.object({
  choices: z.array(z.object({ index: count, delta: z.looseObject({}).nullish(), finish_reason: text })).nullish(),
  usage: z.unknown().optional(),
});

/** With these, vLLM, SGLang, OpenRouter and DeepSeek report a failure of their own in an answer of status 200. */
const FAILED_STOPS = ['abort', 'error', 'insufficient_system_resource'];
const STOPS: Record<string, Reply['stop']> = { length: 'length', content_filter: 'refused', refusal: 'refused' };

/** Inside a tool call or a reasoning detail, these fields come in pieces. The others are repeated whole. */
const STREAMED_FIELDS = ['arguments', 'text', 'summary'];

/** Some servers leave out the index of a list's element, or give every element the same one. */
function continues(element: Json, piece: Json): boolean {
  const differs = (key: string): boolean => Boolean(element[key] && piece[key]) && element[key] !== piece[key];
  return (piece.index === undefined || piece.index === element.index) && !['id', 'type', 'data'].some(differs);
}

function merge(whole: Json, piece: Json, isStreamed: (key: string) => boolean): void {
  const isInnerStreamed = (key: string): boolean => STREAMED_FIELDS.includes(key);
  for (const [key, value] of Object.entries(piece)) {
    const before = Object.hasOwn(whole, key) ? whole[key] : undefined;
    if (Array.isArray(value)) {
      const list = Array.isArray(before) ? (before as Json[]) : [];
      for (const next of objectsIn(value)) {
        const element = list.findLast((found) => continues(found, next));
        if (element === undefined) list.push(next);
        else merge(element, next, isInnerStreamed);
      }
      whole[key] = list;
    } else if (isJsonObject(before) && isJsonObject(value)) merge(before, value, isInnerStreamed);
    else if (typeof before === 'string' && typeof value === 'string' && isStreamed(key)) whole[key] = before + value;
    else if (value || before === undefined || before === null) whole[key] = value;
  }
}

export function readStream(events: unknown[]): unknown {
  const chunks = z.array(Chunk).parse(events);
  const choices = chunks.flatMap((chunk) => chunk.choices?.filter(({ index }) => !index) ?? []);
  const finish_reason = choices.findLast((choice) => choice.finish_reason)?.finish_reason;
  if (!finish_reason) throw new Error('the stream was cut');
  const message: Json = { role: 'assistant', content: null };
  for (const { delta } of choices) merge(message, delta ?? {}, (key) => key !== 'role');
  for (const call of objectsIn(message.tool_calls)) delete call.index;
  if (message.content === '') message.content = null;
  return { choices: [{ message, finish_reason }], usage: chunks.findLast((chunk) => chunk.usage)?.usage };
}

function tokensOf(usage: z.infer<typeof Usage> | null | undefined): Tokens | undefined {
  if (!usage?.prompt_tokens) return undefined;
  const [input, details] = [usage.prompt_tokens, usage.prompt_tokens_details];
  // Some servers count reasoning in the total alone.
  const output = Math.max(usage.completion_tokens ?? 0, (usage.total_tokens ?? 0) - input);
  return {
    input,
    output,
    cacheRead: details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? 0,
    cacheWrite: details?.cache_write_tokens ?? usage.cache_creation_input_tokens ?? 0,
    reasoning: usage.completion_tokens_details?.reasoning_tokens ?? output - (usage.completion_tokens ?? output),
  };
}

/** A server parses the arguments of earlier calls for its chat template, and rejects a request if it cannot. */
function resendable(call: z.infer<typeof Call>, written: string): Json {
  const isSound = isJsonObject(parseJson(written));
  return { type: 'function', ...call, function: { ...call.function, arguments: isSound ? written : '{}' } };
}

export function readAnswer(answer: unknown): Completion {
  const { choices, usage } = Answer.parse(answer);
  const { tool_calls, ...message } = choices[0].message;
  const stopReason = choices[0].finish_reason ?? 'stop';
  if (FAILED_STOPS.includes(stopReason)) throw new Error(`the answer stopped with "${stopReason}"`);
  const calls = (tool_calls ?? []).map((call, index) => {
    const given = call.function.arguments ?? '';
    return {
      call: { ...call, id: call.id || `call_${index}` },
      written: typeof given === 'string' ? given : JSON.stringify(given),
    };
  });
  return {
    reply: {
      text: textOf(message.content) || (message.refusal ?? ''),
      reasoning: message.reasoning_content || message.reasoning || '',
      toolCalls: calls.map(({ call, written }) => ({
        id: call.id,
        name: call.function.name ?? '',
        arguments: written,
      })),
      stop: message.refusal ? 'refused' : (STOPS[stopReason] ?? 'done'),
      stopReason,
      tokens: tokensOf(usage),
    },
    items: [
      {
        role: 'assistant',
        ...message,
        ...(calls.length > 0 && { tool_calls: calls.map(({ call, written }) => resendable(call, written)) }),
      },
    ],
  };
}
