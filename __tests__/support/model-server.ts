import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Json } from '../../runner/gateway/json.ts';
import { PROTOCOLS } from '../../runner/gateway/protocols/registry.ts';
import { itemsOf } from '../../runner/gateway/request.ts';
import type { Message } from '../../specs/results/journal.ts';
import { chat } from './providers/chat.ts';
import { gemini } from './providers/gemini.ts';
import { messages as anthropic } from './providers/messages.ts';
import type { Said, ScriptedProvider } from './providers/provider.ts';
import { responses } from './providers/responses.ts';

const PROVIDERS: Record<string, ScriptedProvider> = { chat, messages: anthropic, responses, gemini };

/** A request, in the same form for every protocol. */
export interface Heard {
  protocol: string;
  /** The path with its query. */
  url: string;
  headers: IncomingHttpHeaders;
  body: Json;
  messages: Message[];
  /** The text of all messages, and of the last one. */
  text: string;
  last: string;
  /** The names of the tools on offer. */
  tools: string[];
  /** How many replies of the model the request holds: 0 at the start of a talk. */
  turn: number;
  /** How many requests came before it. */
  index: number;
}

export type Fault =
  | { status: number; message?: string; code?: string; headers?: Record<string, string> }
  /** No answer; a closed connection; half an answer, then a closed connection; half an answer that ends cleanly. */
  | { fault: 'hang' | 'drop' | 'cut' | 'short' };

/** A string is a reply in words. */
export type Scripted = string | Said | Fault;
export type Script = (heard: Heard) => Scripted | Promise<Scripted>;

export interface ModelServer {
  /** For `--base-url`, with any protocol. */
  url: string;
  /** All but the trial calls. */
  requests: Heard[];
  trials: Heard[];
  /** Why requests were rejected before the script saw them, as the real provider would have. */
  objections: string[];
  close(): Promise<void>;
}

/** The answer to every request for a count of tokens. */
export const COUNTED_TOKENS = 4321;

export const CONTEXT_FULL: Fault = { status: 400, message: "This model's maximum context length is 4096 tokens." };
export const RATE_LIMITED: Fault = { status: 429, message: 'Slow down.', headers: { 'retry-after': '0' } };

/** A call of the `bash` tool. */
export function bash(command: string): Said {
  return { calls: [{ name: 'bash', arguments: { command } }] };
}

/** Gives the replies by `turn`, so it serves many talks at once. The last one repeats. */
export function byTurn(...replies: Scripted[]): Script {
  return ({ turn }) => replies[Math.min(turn, replies.length - 1)];
}

/** Gives the replies in the order of the requests. The last one repeats. */
export function inOrder(...replies: Scripted[]): Script {
  return ({ index }) => replies[Math.min(index, replies.length - 1)];
}

function send(response: ServerResponse, { protocol, body }: Heard, streams: boolean, scripted: Scripted): void {
  const provider = PROVIDERS[protocol];
  const reply = typeof scripted === 'string' ? { text: scripted } : scripted;
  if ('status' in reply) {
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(JSON.stringify(provider.error(reply.status, reply.message ?? 'A scripted failure.', reply.code)));
    return;
  }
  const fault = 'fault' in reply ? reply.fault : undefined;
  if (fault === 'hang') return;
  if (fault === 'drop') return void response.destroy();
  const said = 'fault' in reply ? { text: 'Half of this answer is lost.' } : reply;
  const wire = provider.answer(said, body);
  const whole = streams ? wire.events.join('') : JSON.stringify(wire.whole);
  const half = streams ? wire.events.slice(0, wire.events.length >> 1).join('') : whole.slice(0, whole.length >> 1);
  response.writeHead(200, { 'content-type': streams ? 'text/event-stream' : 'application/json' });
  if (fault === 'cut') response.write(half, () => response.destroy());
  else response.end(fault === 'short' ? half : whole);
}

const passTrial: Script = ({ tools, turn }) => (tools.length > 0 && turn === 0 ? bash('echo ready') : 'ready');

/** A model on loopback that speaks all four protocols, streamed or not. Trial calls pass, unless `trial` scripts them. */
export async function startModelServer(script: Script, { trial = passTrial } = {}): Promise<ModelServer> {
  const requests: Heard[] = [];
  const trials: Heard[] = [];
  const objections: string[] = [];
  const server = createServer(async (request, response) => {
    const [path] = request.url.split('?');
    const protocol = PROTOCOLS.find((known) => known.routeOf(path, {}));
    if (protocol === undefined) return void response.writeHead(404).end('Not found');
    try {
      const body = (await json(request)) as Json;
      const route = protocol.routeOf(path, body);
      if (route.kind !== 'generate') return void response.end(JSON.stringify(protocol.writeTokenCount(COUNTED_TOKENS)));
      const { system, tools } = protocol.readSetup(body);
      const said = itemsOf({ protocol, body }).flatMap((item) => protocol.readItem(item));
      const messages: Message[] = system ? [{ role: 'system', text: system }, ...said] : said;
      const last = messages.at(-1)?.text ?? '';
      const [log, answer] = last.startsWith('This is a connection test.') ? [trials, trial] : [requests, script];
      const heard: Heard = {
        protocol: protocol.name,
        url: request.url,
        headers: request.headers,
        body,
        messages,
        text: messages.map(({ text }) => text).join('\n'),
        last,
        tools: tools.map(({ name }) => name),
        turn: messages.filter(({ role }, at) => role === 'assistant' && messages[at - 1]?.role !== role).length,
        index: log.length,
      };
      const objection = PROVIDERS[protocol.name].objection(body, request.headers);
      if (objection)
        return (objections.push(objection), send(response, heard, false, { status: 400, message: objection }));
      log.push(heard);
      send(response, heard, route.streams, await answer(heard));
    } catch (error) {
      response.writeHead(400).end(`The script failed: ${error}`);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    trials,
    objections,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
