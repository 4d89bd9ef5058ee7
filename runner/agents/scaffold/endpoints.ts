import { randomBytes, timingSafeEqual } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { sha256 } from '../../../specs/digest.ts';
import type { Answer, ToolUse } from '../../../specs/results/journal.ts';
import { isJsonObject, jsonAnswer, parseJson, textOf } from '../../gateway/json.ts';
import { modelId } from '../../gateway/profile.ts';
import { PROVIDERS } from '../../gateway/protocols/registry.ts';
import { answerModelRoute, modelRoutes } from '../../gateway/routes.ts';
import type { Round } from '../agent.ts';

const MAX_REQUEST_BYTES = 32 * 2 ** 20;

/** These two bound the memory that one agent can make the runner hold. */
const MAX_CONNECTIONS = 128;
const MAX_HELD_BYTES = 2 * MAX_REQUEST_BYTES;

/** These SDKs are pointed at the gateway whichever provider serves the model, so that they never find a user's key. */
const ALWAYS_REDIRECTED = ['openai', 'anthropic'];

export interface Services {
  /** Called for each request, with a signal that aborts when the caller hangs up. */
  tools(signal: AbortSignal): McpServer;
  onContact(): void;
  /** Throws if the workspace is gone. The model must not be paid to react to a fault of ours. */
  requireWorkspace(): void;
}

function failure(status: number, message: string): Answer {
  return jsonAnswer(status, { error: { message } });
}

function toolUseOf(request: unknown, answer: unknown): ToolUse | undefined {
  if (!isJsonObject(request) || request.method !== 'tools/call' || !isJsonObject(request.params)) return undefined;
  if (!isJsonObject(answer) || !isJsonObject(answer.result)) return undefined;
  const { name, arguments: given } = request.params;
  return { name: String(name), arguments: isJsonObject(given) ? given : {}, output: textOf(answer.result.content) };
}

/** All that a scaffold can reach during one round: the workspace's tools and the gateway, behind one token. */
export class Endpoints {
  /** It does not listen yet. Give it a port, or emit connections on it. */
  readonly server: Server;
  readonly #round: Round;
  readonly #services: Services;
  readonly #token = `portjudge-${randomBytes(24).toString('hex')}`;
  readonly #closing = new AbortController();
  readonly #connections = new Set<Duplex>();
  #heldBytes = 0;

  constructor(round: Round, services: Services) {
    this.#round = round;
    this.#services = services;
    this.server = createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
      this.#serve(request, response).then(
        ({ status, contentType, body }) => response.writeHead(status, { 'content-type': contentType }).end(body),
        () => response.destroy(),
      );
    });
    this.server.on('connection', (connection: Duplex) => {
      this.#connections.add(connection.on('close', () => this.#connections.delete(connection)));
      if (this.#connections.size > MAX_CONNECTIONS) connection.destroy();
    });
  }

  /** The variables that tell a scaffold where the endpoints are, at a port of its own loopback. */
  environment(port: number): Record<string, string> {
    const origin = `http://127.0.0.1:${port}`;
    const tools = { ...this.#round.variables, PORTJUDGE_MCP_URL: `${origin}/mcp`, PORTJUDGE_MCP_TOKEN: this.#token };
    if (this.#round.model === undefined) return tools;
    const { profile, protocol } = this.#round.model;
    const redirected = PROVIDERS.filter(
      (other) => other === protocol.provider || ALWAYS_REDIRECTED.includes(other.prefix),
    );
    return {
      ...tools,
      PORTJUDGE_MODEL: modelId(profile),
      PORTJUDGE_MODEL_NAME: profile.name,
      PORTJUDGE_MODEL_PROTOCOL: protocol.name,
      PORTJUDGE_MODEL_URL: origin + new URL(protocol.provider.publicUrl).pathname,
      PORTJUDGE_MODEL_TOKEN: this.#token,
      PORTJUDGE_CONTEXT_WINDOW: String(profile.contextWindow ?? ''),
      ...Object.fromEntries(
        redirected.flatMap((provider) => Object.entries(provider.sdkVariables(origin, this.#token))),
      ),
    };
  }

  /** Stops the calls in flight. The token is good for nothing after this. */
  close(): void {
    this.#closing.abort();
    this.server.close();
    for (const connection of this.#connections) connection.destroy();
  }

  #admits({ headers }: IncomingMessage, query: URLSearchParams): boolean {
    const isToken = (key = ''): boolean => timingSafeEqual(Buffer.from(sha256(key)), Buffer.from(sha256(this.#token)));
    return !this.#closing.signal.aborted && PROVIDERS.some((provider) => isToken(provider.keyIn(headers, query)));
  }

  /** Gives `undefined` for a body that is too large, alone or beside the others that are being served. */
  async #readBody(request: IncomingMessage, response: ServerResponse): Promise<string | undefined> {
    let [chunks, size]: [Buffer[] | undefined, number] = [[], 0];
    response.on('close', () => (this.#heldBytes -= size));
    for await (const chunk of request as AsyncIterable<Buffer>) {
      if (size + chunk.length > MAX_REQUEST_BYTES || this.#heldBytes + chunk.length > MAX_HELD_BYTES)
        chunks = undefined;
      if (chunks === undefined || response.closed) continue;
      chunks.push(chunk);
      size += chunk.length;
      this.#heldBytes += chunk.length;
    }
    return chunks && Buffer.concat(chunks).toString();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<Answer> {
    const { method = '', headers } = request;
    const { pathname, searchParams: query } = new URL(request.url ?? '', 'http://127.0.0.1');
    const path = pathname.replace(/\/$/, '');
    const stray = (status: number, message: string): Answer => {
      if (method === 'POST') this.#round.noteStray(`POST ${path.slice(0, 200)} got ${status}: ${message}`);
      return failure(status, message);
    };
    if (!this.#admits(request, query)) return stray(401, 'expected this attempt’s token');
    this.#services.onContact();
    const hangUp = new AbortController();
    response.on('close', () => hangUp.abort());
    const signal = AbortSignal.any([hangUp.signal, this.#closing.signal]);
    const body = await this.#readBody(request, response);
    if (body === undefined) return failure(413, 'the request is too large');
    if (path === '/mcp') return method === 'POST' ? this.#serveTools(body, signal) : failure(405, 'expected POST');
    this.#services.requireWorkspace();
    const { model } = this.#round;
    const answer = model && (await answerModelRoute(model, { method, path, query, headers, body }, signal));
    return answer ?? stray(404, `expected one of ${['/mcp', ...(model ? modelRoutes(model) : [])].join(', ')}`);
  }

  /** It is stateless, so that a single POST works without a handshake, and lenient about headers, so that curl's does. */
  async #serveTools(body: string, signal: AbortSignal): Promise<Answer> {
    const tools = this.#services.tools(signal);
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    try {
      await tools.connect(transport);
      const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
      const answer = await transport.handleRequest(
        new Request('http://127.0.0.1/mcp', { method: 'POST', headers, body }),
      );
      const text = await answer.text();
      const use = toolUseOf(parseJson(body), parseJson(text));
      // A terminal is polled many times a second, and a poll that brings nothing is not worth a line in the journal.
      if (use !== undefined && (use.name !== 'terminal' || use.output !== '' || use.arguments.input))
        this.#round.noteTool(use);
      return { status: answer.status, contentType: 'application/json', body: text };
    } finally {
      await tools.close();
    }
  }
}
