import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sha256 } from '../../specs/digest.ts';
import { type Fault, InputError, LastingError } from '../../specs/errors.ts';
import { readJsonLines } from '../../specs/files/json.ts';
import type { Exchange } from '../../specs/formats/models.ts';
import { type Answer, readAnswer } from './answer.ts';
import type { Json, Protocol } from './protocols/protocol.ts';
import type { Upstream } from './upstream.ts';

function digestOfRequest(request: Json): string {
  return sha256(JSON.stringify(request));
}

export function recordingFile(folder: string, account: string): string {
  return join(folder, `${account}.jsonl`);
}

/** Writes each exchange to a file, which it starts afresh. */
export function recorded(upstream: Upstream, file: string): Upstream {
  let before: string[] = [];
  let written: Promise<void> | undefined;
  return async (request, signal) => {
    const delivery = await upstream(request, signal);
    const messages = request.messages as unknown[];
    const digests = messages.map((message) => sha256(JSON.stringify(message)));
    const firstNew = digests.findIndex((digest, index) => digest !== before[index]);
    const sharedMessages = firstNew === -1 ? messages.length : firstNew;
    before = digests;
    const exchange: Exchange = {
      digest: digestOfRequest(request),
      sharedMessages,
      request: { ...request, messages: messages.slice(sharedMessages) },
      answer: delivery.answer,
    };
    written ??= mkdir(dirname(file), { recursive: true }).then(() => writeFile(file, ''));
    written = written.then(() => appendFile(file, `${JSON.stringify(exchange)}\n`));
    await written;
    return delivery;
  };
}

function readRecording(file: string): Exchange[] {
  const faults: Fault[] = [];
  const lines = readJsonLines<Exchange>(file, 'exchange', faults);
  if (faults.length > 0) throw new LastingError(`Cannot replay: ${new InputError(faults).message}`);
  return lines.map(({ value }) => value);
}

/**
 * Answers from a recording: with the answer to the same request if there is one, else with the next in order,
 * since requests hold things that change from run to run, such as dates.
 */
export function replayed(file: string, protocol: Protocol): Upstream {
  let left: Exchange[] | undefined;
  // eslint-disable-next-line @typescript-eslint/require-await -- failures must be rejections
  return async (request) => {
    left ??= readRecording(file);
    const digest = digestOfRequest(request);
    const same = left.findIndex((exchange) => exchange.digest === digest);
    const [exchange] = left.splice(Math.max(same, 0), 1);
    if (exchange === undefined) throw new LastingError(`Cannot replay: the agent made more calls than ${file} holds`);
    const { answer } = exchange;
    return { answer, reading: readAnswer(answer, protocol), milliseconds: 0, retries: 0, diverged: same === -1 };
  };
}
