import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { sha256 } from '../../specs/digest.ts';
import { type Fault, InputError, LastingError } from '../../specs/errors.ts';
import { readJsonLines } from '../../specs/files/json.ts';
import type { Exchange } from '../../specs/formats/models.ts';
import type { Answer } from '../../specs/results/journal.ts';
import type { Protocol } from './protocols/protocol.ts';
import { fingerprintOf, itemsOf, type Request, serialized } from './request.ts';
import { type Answered, Replay } from './replay.ts';

/** Starts a file of `--record` afresh, and gives the function that adds an exchange to it. */
export function startRecording(file: string): (request: Request, answer: Answer) => void {
  let before: string[] = [];
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, '');
  return (request, answer) => {
    const items = itemsOf(request);
    const digests = items.map((item) => serialized(item).digest);
    const firstNew = digests.findIndex((digest, index) => digest !== before[index]);
    const sharedMessages = firstNew === -1 ? items.length : firstNew;
    before = digests;
    const exchange: Exchange = {
      digest: sha256(JSON.stringify(request.body)),
      sharedMessages,
      request: { ...request.body, [request.protocol.conversationField]: items.slice(sharedMessages) },
      answer,
    };
    appendFileSync(file, `${JSON.stringify(exchange)}\n`);
  };
}

export function readRecording(file: string, protocol: Protocol): Replay {
  const faults: Fault[] = [];
  const lines = readJsonLines<Exchange>(file, 'exchange', faults);
  if (faults.length > 0) throw new LastingError(`Cannot replay: ${new InputError(faults).message}`);
  let items: unknown[] = [];
  const answered = lines.map(({ value: { sharedMessages = 0, request = {}, answer } }): Answered => {
    items = [...items.slice(0, sharedMessages), ...itemsOf({ protocol, body: request })];
    return {
      fingerprint: fingerprintOf({ protocol, body: { ...request, [protocol.conversationField]: items } }),
      answer,
    };
  });
  return new Replay(answered);
}
