import type { IncomingHttpHeaders } from 'node:http';
import type { Answer } from '../../specs/results/journal.ts';
import { objectionTo } from './admit.ts';
import type { Client } from './client.ts';
import { isJsonObject, jsonAnswer, parseJson } from './json.ts';
import type { Protocol } from './protocols/protocol.ts';
import { protocolsOf } from './protocols/registry.ts';
import type { Request } from './request.ts';

/** Scaffolds and the providers' SDKs know these words as a full context window, whatever the server said. */
const CONTEXT_FULL = "prompt is too long: it exceeds this model's maximum context length";

/** An HTTP request that an agent sent to the gateway. */
export interface Incoming {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: string;
}

/** The status is 400, because clients retry most others. */
function refusal(protocol: Protocol, message: string, code: string): Answer {
  return jsonAnswer(400, protocol.writeError(message, code));
}

/** The routes that generate text, for telling an agent that asked for another. */
export function modelRoutes(client: Client): string[] {
  return protocolsOf(client.protocol.provider).map((protocol) => {
    const version = new URL(protocol.provider.publicUrl).pathname;
    return version + protocol.pathOf({ kind: 'generate', streams: false }, 'NAME');
  });
}

async function answerRequest(client: Client, request: Request, signal: AbortSignal): Promise<Answer> {
  const { protocol } = request;
  if (request.route.kind === 'count-tokens') {
    const objection = objectionTo(request);
    return objection === undefined ? client.countTokens(request, signal) : refusal(protocol, objection, 'blocked');
  }
  // The cause stays on the host. The round is stopped, and the attempt is tried again.
  const outcome = await client.call(request, signal).catch(() => undefined);
  if (outcome === undefined) return refusal(protocol, 'the model is out of reach', 'outage');
  if (outcome.kind === 'reply') return outcome.answer;
  if (outcome.kind !== 'context-full') return refusal(protocol, outcome.message, outcome.kind);
  return refusal(protocol, `${CONTEXT_FULL} (${outcome.message})`, 'context_length_exceeded');
}

/** Answers in the protocol of the model's provider. It gives `undefined` for a route that the provider does not have. */
export async function answerModelRoute(
  client: Client,
  { method, path, query, headers, body: text }: Incoming,
  signal: AbortSignal,
): Promise<Answer | undefined> {
  if (method === 'GET') {
    const models = client.protocol.provider.describeModels(path, client.profile.name);
    return models && jsonAnswer(200, models);
  }
  const parsed = parseJson(text);
  const body = isJsonObject(parsed) ? parsed : {};
  for (const protocol of method === 'POST' ? protocolsOf(client.protocol.provider) : []) {
    const route = protocol.routeOf(path, body);
    if (route === undefined) continue;
    const given = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, String(value)]));
    return answerRequest(client, { protocol, route, body, headers: given, query: query.toString() }, signal);
  }
  return undefined;
}
