import { z } from 'zod';
import type { Reply } from '../../../../specs/results/journal.ts';
import { count, text } from '../fields.ts';
import type { Completion } from '../protocol.ts';

const Parts = z.array(z.looseObject({ text, refusal: text })).nullish();

const Output = z.looseObject({
  type: z.string(),
  content: Parts,
  summary: Parts,
  call_id: text,
  name: text,
  arguments: z.unknown().optional(),
  input: z.unknown().optional(),
  action: z.unknown().optional(),
});

const Answer = z.object({
  status: text,
  incomplete_details: z.object({ reason: text }).nullish(),
  output: z.array(Output),
  usage: z
    .object({
      input_tokens: count,
      output_tokens: count,
      input_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
      output_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
    })
    .nullish(),
});

const Event = z.object({
  type: z.string(),
  item: z.unknown().optional(),
  response: z.looseObject({ output: z.array(z.unknown()).nullish() }).nullish(),
});

const STOPS: Record<string, Reply['stop']> = { max_output_tokens: 'length', content_filter: 'refused' };

export function readStream(found: unknown[]): unknown {
  const events = z.array(Event).parse(found);
  const response = events.findLast(({ type }) => /^response\.(completed|incomplete|failed)$/.test(type))?.response;
  if (!response) throw new Error('the stream was cut');
  // Some servers leave the output out of the last event, since they have sent each item already.
  const items = events.filter(({ type }) => type === 'response.output_item.done').map(({ item }) => item);
  return { ...response, output: response.output?.length ? response.output : items };
}

/** A custom tool takes free text in place of JSON, and a shell call has an action. */
function argumentsOf({ arguments: given, input, action }: z.infer<typeof Output>): string {
  return typeof given === 'string' ? given : JSON.stringify(given ?? action ?? { input });
}

export function readAnswer(answer: unknown): Completion {
  const { status, incomplete_details, output, usage } = Answer.parse(answer);
  const stopReason = incomplete_details?.reason ?? status ?? 'completed';
  if (status && !['completed', 'incomplete'].includes(status)) throw new Error(`the answer stopped with "${status}"`);
  const partsOf = (type: string): NonNullable<z.infer<typeof Parts>> =>
    output.flatMap((item) => (item.type === type ? [...(item.summary ?? []), ...(item.content ?? [])] : []));
  const said = partsOf('message');
  return {
    reply: {
      text: said.map((part) => part.text ?? part.refusal ?? '').join(''),
      reasoning: partsOf('reasoning')
        .map((part) => part.text ?? '')
        .join('\n'),
      toolCalls: output
        .filter(({ call_id }) => call_id)
        .map((item) => ({ id: item.call_id ?? '', name: item.name ?? item.type, arguments: argumentsOf(item) })),
      stop: said.some((part) => part.refusal) ? 'refused' : (STOPS[stopReason] ?? 'done'),
      stopReason,
      tokens: usage?.input_tokens
        ? {
            input: usage.input_tokens,
            output: usage.output_tokens ?? 0,
            cacheRead: usage.input_tokens_details?.cached_tokens ?? 0,
            cacheWrite: usage.input_tokens_details?.cache_write_tokens ?? 0,
            reasoning: usage.output_tokens_details?.reasoning_tokens ?? 0,
          }
        : undefined,
    },
    items: output,
  };
}
