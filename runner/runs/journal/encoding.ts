import type { Files } from '../../../specs/files/folder.ts';
import type { Port } from '../../../specs/port.ts';
import type { EncodedFiles, EncodedPort, StoredRequest } from '../../../specs/results/journal.ts';
import { itemsOf, type Request, serialized } from '../../gateway/request.ts';

export function encodeFiles(files: Files): EncodedFiles {
  return Object.fromEntries([...files].map(([path, data]) => [path, data.toString('base64')]));
}

export function decodeFiles(files: EncodedFiles): Files {
  return new Map(Object.entries(files).map(([path, data]) => [path, Buffer.from(data, 'base64')]));
}

export function encodePort(port: Port): EncodedPort {
  return { ...port, files: encodeFiles(port.files), links: Object.fromEntries(port.links) };
}

export function decodePort(port: EncodedPort): Port {
  return { ...port, files: decodeFiles(port.files), links: new Map(Object.entries(port.links)) };
}

/** Numbers the parts of requests, so that a journal holds each part once. */
export class PartNumbers {
  readonly #byDigest = new Map<string, number>();
  #count = 0;

  /** Takes note of parts that have been written. */
  learn(parts: unknown[]): void {
    for (const part of parts) this.#byDigest.set(serialized(part).digest, this.#count++);
  }

  /** The request with its new parts, which get their numbers for good only when they are learnt. */
  encode(request: Request): StoredRequest {
    const parts: unknown[] = [];
    const added = new Map<string, number>();
    const numberOf = (part: unknown): number => {
      const { digest } = serialized(part);
      const number = this.#byDigest.get(digest) ?? added.get(digest) ?? this.#count + parts.push(part) - 1;
      if (number >= this.#count) added.set(digest, number);
      return number;
    };
    const fields = Object.entries(request.body)
      .filter(([field, value]) => field !== request.protocol.conversationField && value !== undefined)
      .map(([field, value]): [string, number] => [field, numberOf(value)]);
    const items: StoredRequest['items'] = [];
    for (const number of itemsOf(request).map(numberOf)) {
      const last = items.at(-1);
      if (last && last[0] + last[1] === number) last[1]++;
      else items.push([number, 1]);
    }
    return { parts, fields: Object.fromEntries(fields), items };
  }
}

/** The numbers of a stored request's conversation, in order. */
export function itemNumbers({ items }: StoredRequest): number[] {
  return items.flatMap(([first, count]) => Array.from({ length: count }, (_, index) => first + index));
}
