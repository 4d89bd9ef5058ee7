import { createParser } from 'eventsource-parser';
import { messageOf } from '../../specs/errors.ts';
import type { Answer, Reply } from '../../specs/results/journal.ts';
import { errorIn, excerpt, type Failure, readFailure } from './failure.ts';
import { parseJson } from './json.ts';
import type { Completion } from './protocols/protocol.ts';
import { bodyBytes, type Request } from './request.ts';

/** What an answer means. */
export type Reading = ({ kind: 'reply' } & Completion) | Failure;

function eventsOf(stream: string): unknown[] {
  const events: unknown[] = [];
  const parser = createParser({
    onEvent({ data }) {
      if (data !== '' && data !== '[DONE]') events.push(parseJson(data));
    },
  });
  // Some servers end the last event without its blank line.
  parser.feed(`${stream}\n\n`);
  return events;
}

/** A server without a reasoning parser leaves the thoughts in the text. The chat template may hold the opening tag. */
function withThoughtsApart(reply: Reply): Reply {
  const { text } = reply;
  const end = text.indexOf('</think>');
  const opening = /^\s*<think>/.exec(text)?.[0];
  if (opening === undefined && (end === -1 || text.includes('<think>'))) return reply;
  const thoughts = text.slice(opening?.length ?? 0, end === -1 ? undefined : end).trim();
  const said = end === -1 ? '' : text.slice(end + '</think>'.length).trimStart();
  return { ...reply, text: said, reasoning: reply.reasoning || thoughts };
}

export function readAnswer({ status, contentType, body }: Answer, request: Request, isOverWindow: boolean): Reading {
  const { protocol } = request;
  const isStream = contentType.includes('text/event-stream') && /^data:/m.test(body);
  const values = isStream ? eventsOf(body) : [parseJson(body)];
  const error = values.map(errorIn).find(Boolean);
  if (error !== undefined || status !== 200) {
    const holds = (text: string): boolean => bodyBytes(request).some((bytes) => bytes.includes(text));
    return readFailure(status, error ?? body, { holds, isOverWindow });
  }
  try {
    const { reply, items } = protocol.readAnswer(isStream ? protocol.readStream(values) : values[0]);
    return { kind: 'reply', reply: withThoughtsApart(reply), items };
  } catch (error) {
    const isUnreadable = (error as Error).name === 'ZodError';
    const message = isUnreadable ? `expected a completion, found: ${excerpt(body)}` : messageOf(error);
    return { kind: 'passing', message };
  }
}
