import { messageOf } from '../../specs/errors.ts';
import { isJsonObject, parseJson, type Protocol, type Reply } from './protocols/protocol.ts';

/** A whole HTTP response. */
export interface Answer {
  status: number;
  contentType: string;
  body: string;
}

/** What an answer means. */
export type Reading =
  | { kind: 'reply'; reply: Reply }
  | {
      /** `passing` is worth another try. `rejected` is about this request; `denied` is about the key or the bill. */
      kind: 'context-full' | 'passing' | 'rejected' | 'denied';
      message: string;
    };

const CONTEXT_FULL =
  /context[ _](length|window|size|limit)|(prompt|input) is too long|maximum (model|prompt) length|exceeds the maximum number of tokens|request_too_large/i;
const UNPAID = /insufficient_quota|credit balance is too low/i;

function errorIn(value: unknown): string | undefined {
  if (!isJsonObject(value)) return undefined;
  const error = value.object === 'error' ? value : value.error;
  if (!error) return undefined;
  return isJsonObject(error) && typeof error.message === 'string' ? error.message : JSON.stringify(error);
}

function eventsOf(stream: string): unknown[] {
  return stream
    .split(/\r?\n\r?\n/)
    .map((event) => [...event.matchAll(/^data: ?([^\r\n]*)/gm)].map(([, data]) => data).join('\n'))
    .filter((data) => data !== '' && data !== '[DONE]')
    .map(parseJson);
}

function excerpt(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 500);
}

function readFailure(status: number, cause: string, whole: string): Reading {
  const message = `HTTP ${status}: ${excerpt(cause)}`;
  if (status === 401 || status === 402 || UNPAID.test(whole)) return { kind: 'denied', message };
  if (status !== 429 && CONTEXT_FULL.test(whole)) return { kind: 'context-full', message };
  const passing = status === 200 || status >= 500 || [408, 409, 429].includes(status);
  return { kind: passing ? 'passing' : 'rejected', message };
}

export function readAnswer({ status, contentType, body }: Answer, protocol: Protocol): Reading {
  const streamed = contentType.includes('text/event-stream');
  const values = streamed ? eventsOf(body) : [parseJson(body)];
  const failed = values.find((value) => errorIn(value) !== undefined);
  if (failed !== undefined) return readFailure(status, errorIn(failed) ?? '', JSON.stringify(failed));
  if (status !== 200) return readFailure(status, body, body);
  try {
    return { kind: 'reply', reply: streamed ? protocol.readStream(values) : protocol.readReply(values[0]) };
  } catch (error) {
    const unreadable = (error as Error).name === 'ZodError';
    return {
      kind: 'passing',
      message: unreadable ? `expected a completion, found: ${excerpt(body)}` : messageOf(error),
    };
  }
}
