import { z } from 'zod';
import type { Reply } from '../../../../specs/results/journal.ts';
import { count, text } from '../fields.ts';
import type { Completion } from '../protocol.ts';

const Part = z.looseObject({
  text,
  thought: z.boolean().nullish(),
  functionCall: z.looseObject({ id: text, name: text, args: z.unknown().optional() }).nullish(),
});

const Answer = z.object({
  candidates: z
    .array(z.object({ content: z.object({ parts: z.array(Part).nullish() }).nullish(), finishReason: text }))
    .nullish(),
  promptFeedback: z.object({ blockReason: text }).nullish(),
  usageMetadata: z
    .object({
      promptTokenCount: count,
      candidatesTokenCount: count,
      thoughtsTokenCount: count,
      cachedContentTokenCount: count,
    })
    .nullish(),
});

const FILTERS = ['SAFETY', 'RECITATION', 'BLOCKLIST', 'PROHIBITED_CONTENT', 'SPII', 'IMAGE_SAFETY', 'LANGUAGE'];

/** The parts stay as they came, because a thought signature belongs to the part that carried it. */
export function readStream(events: unknown[]): unknown {
  const chunks = z.array(Answer).parse(events);
  const candidates = chunks.flatMap((chunk) => chunk.candidates?.slice(0, 1) ?? []);
  const parts = candidates.flatMap(({ content }) => content?.parts ?? []);
  const finishReason = candidates.findLast((candidate) => candidate.finishReason)?.finishReason;
  const { promptFeedback } = chunks.find((chunk) => chunk.promptFeedback?.blockReason) ?? {};
  if (!finishReason && !promptFeedback) throw new Error('the stream was cut');
  const { usageMetadata } = chunks.findLast((chunk) => chunk.usageMetadata) ?? {};
  return { candidates: [{ content: { parts }, finishReason }], promptFeedback, usageMetadata };
}

function stopOf(reason: string): Reply['stop'] {
  if (reason === 'MAX_TOKENS') return 'length';
  return FILTERS.includes(reason) ? 'refused' : 'done';
}

export function readAnswer(answer: unknown): Completion {
  const { candidates, promptFeedback, usageMetadata: usage } = Answer.parse(answer);
  const [candidate, blocked] = [candidates?.[0], promptFeedback?.blockReason];
  if (!candidate && !blocked) throw new Error('the answer has no candidate');
  const stopReason = blocked ?? candidate?.finishReason ?? 'STOP';
  const parts = candidate?.content?.parts ?? [];
  const textIn = (isThought: boolean): string =>
    parts.map((part) => (Boolean(part.thought) === isThought ? (part.text ?? '') : '')).join('');
  const reasoning = usage?.thoughtsTokenCount ?? 0;
  return {
    reply: {
      text: textIn(false),
      reasoning: textIn(true),
      toolCalls: parts.flatMap(({ functionCall: call }) =>
        call ? [{ id: call.id ?? '', name: call.name ?? '', arguments: JSON.stringify(call.args ?? {}) }] : [],
      ),
      stop: blocked ? 'refused' : stopOf(stopReason),
      stopReason,
      tokens: usage?.promptTokenCount
        ? {
            input: usage.promptTokenCount,
            output: (usage.candidatesTokenCount ?? 0) + reasoning,
            cacheRead: usage.cachedContentTokenCount ?? 0,
            cacheWrite: 0,
            reasoning,
          }
        : undefined,
    },
    // The API rejects a part that holds nothing but an empty text.
    items: [{ role: 'model', parts: parts.filter((part) => part.text !== '' || Object.keys(part).length > 1) }],
  };
}
