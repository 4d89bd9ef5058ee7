import { randomBytes, timingSafeEqual } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { sha256 } from '../../../specs/digest.ts';
import type { Line } from '../../gateway/line.ts';
import { modelId } from '../../gateway/profile.ts';
import { isJsonObject, parseJson, textOf } from '../../gateway/protocols/protocol.ts';
import { PROTOCOLS } from '../../gateway/protocols/registry.ts';
import type { ToolUse } from '../session/trajectory.ts';

const MAX_REQUEST_BYTES = 32 * 2 ** 20;

export interface Services {
  /** Called for each request, with a signal that aborts when the caller hangs up. */
  tools(signal: AbortSignal): McpServer;
  line?: Line;
  onContact(): void;
  onToolCall(call: ToolUse): void;
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }));
}

async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if ((size += chunk.length) <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  return size > MAX_REQUEST_BYTES ? undefined : Buffer.concat(chunks).toString();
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
  readonly #services: Services;
  readonly #token = `portjudge-${randomBytes(24).toString('hex')}`;
  readonly #closing = new AbortController();
  readonly #connections = new Set<Duplex>();

  constructor(services: Services) {
    this.#services = services;
    this.server = createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) => {
      this.#serve(request, response).catch(() => response.destroy());
    });
    this.server.on('connection', (connection: Duplex) => {
      this.#connections.add(connection.on('close', () => this.#connections.delete(connection)));
    });
  }

  /** How a scaffold finds us, at a port of its own loopback. The providers' SDKs read the last four by themselves. */
  environment(port: number): Record<string, string> {
    const origin = `http://127.0.0.1:${port}`;
    const tools = { PORTJUDGE_MCP_URL: `${origin}/mcp`, PORTJUDGE_MCP_TOKEN: this.#token };
    const profile = this.#services.line?.account.profile;
    if (profile === undefined) return tools;
    return {
      ...tools,
      PORTJUDGE_MODEL: modelId(profile),
      PORTJUDGE_MODEL_URL: `${origin}/v1`,
      PORTJUDGE_MODEL_TOKEN: this.#token,
      PORTJUDGE_CONTEXT_WINDOW: String(profile.contextWindow ?? ''),
      OPENAI_BASE_URL: `${origin}/v1`,
      OPENAI_API_KEY: this.#token,
      ANTHROPIC_BASE_URL: origin,
      ANTHROPIC_API_KEY: this.#token,
    };
  }

  /** Stops the calls in flight. The token is good for nothing after this. */
  close(): void {
    this.#closing.abort();
    this.server.close();
    for (const connection of this.#connections) connection.destroy();
  }

  #admits({ headers }: IncomingMessage): boolean {
    const given = headers.authorization?.replace(/^Bearer /i, '') ?? String(headers['x-api-key']);
    return (
      !this.#closing.signal.aborted && timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(this.#token)))
    );
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!this.#admits(request)) return refuse(response, 401, 'expected this attempt’s token');
    const { line } = this.#services;
    const path = request.url?.replace(/\/?(\?.*)?$/, '');
    const paths = ['/mcp', ...(line ? [`/v1${PROTOCOLS[line.account.profile.protocol].path}`] : [])];
    if (!paths.includes(path ?? '')) return refuse(response, 404, `expected one of ${paths.join(', ')}`);
    if (request.method !== 'POST') return refuse(response.setHeader('allow', 'POST'), 405, 'expected POST');
    this.#services.onContact();
    const hangUp = new AbortController();
    response.on('close', () => hangUp.abort());
    const signal = AbortSignal.any([hangUp.signal, this.#closing.signal]);
    const body = await readBody(request);
    if (body === undefined) return refuse(response, 413, 'the request is too large');
    if (path === '/mcp' || line === undefined) return this.#serveTools(response, body, signal);
    const answer = await line.answer(body, signal);
    response.writeHead(answer.status, { 'content-type': answer.contentType }).end(answer.body);
  }

  /** Stateless, so that a single POST works without a handshake, and lenient about headers, so that curl's does. */
  async #serveTools(response: ServerResponse, body: string, signal: AbortSignal) {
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
      if (use !== undefined) this.#services.onToolCall(use);
      response.writeHead(answer.status, { 'content-type': 'application/json' }).end(text);
    } finally {
      await tools.close();
    }
  }
}
