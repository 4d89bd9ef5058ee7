import { sha256 } from '../../specs/digest.ts';
import type { Fingerprint } from '../../specs/results/journal.ts';
import type { Json } from './json.ts';
import type { Protocol, Route } from './protocols/protocol.ts';

/** One call to a model, as an agent made it or as the provider gets it. */
export interface Request {
  protocol: Protocol;
  route: Route;
  body: Json;
  headers?: Record<string, string>;
  /** The URL's query, without `?`. */
  query?: string;
}

/** A value as JSON, and the digest of that. */
export interface Serialized {
  bytes: Buffer;
  digest: string;
}

/** Our own agents send the same objects in every request, so a long conversation is serialized only once. */
const known = new WeakMap<object, Serialized>();

export function serialized(value: unknown): Serialized {
  const isObject = typeof value === 'object' && value !== null;
  const found = isObject ? known.get(value) : undefined;
  if (found !== undefined) return found;
  const bytes = Buffer.from(JSON.stringify(value));
  const made = { bytes, digest: sha256(bytes) };
  if (isObject) known.set(value, made);
  return made;
}

/** The conversation of a request. Where an API allows a single item in place of a list, it counts as a list of one. */
export function itemsOf({ protocol, body }: Pick<Request, 'protocol' | 'body'>): unknown[] {
  return [body[protocol.conversationField] ?? []].flat();
}

/** A request's body as JSON, in pieces that share memory with earlier requests. */
export function bodyBytes({ protocol: { conversationField }, body }: Request): Buffer[] {
  const { [conversationField]: items, ...rest } = body;
  if (!Array.isArray(items)) return [Buffer.from(JSON.stringify(body))];
  const [opening, closing] = JSON.stringify({ [conversationField]: [], ...rest }).split(/(?<=\[)(.*)/s, 2);
  const comma = Buffer.from(',');
  const listed = items.flatMap((item) => [comma, serialized(item).bytes]).slice(1);
  return [Buffer.from(opening ?? ''), ...listed, Buffer.from(closing ?? '')];
}

export function sizeOf(request: Request): number {
  return bodyBytes(request).reduce((sum, { length }) => sum + length, 0);
}

export function fingerprintOf(request: Pick<Request, 'protocol' | 'body'>): Fingerprint {
  const { protocol, body } = request;
  const { system, tools } = protocol.readSetup(body);
  const items = itemsOf(request);
  return {
    digest: sha256([system, ...items.map((item) => serialized(item).digest)].join()),
    tools: tools.length === 0 ? '' : sha256(tools.map(({ name }) => name).join()).slice(0, 16),
    length: items.length,
  };
}
