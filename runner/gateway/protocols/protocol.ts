import type { IncomingHttpHeaders } from 'node:http';
import type { ProtocolName } from '../../../specs/formats/agent.ts';
import type { Message, Reply, ToolCall, ToolDefinition } from '../../../specs/results/journal.ts';
import type { Json } from '../json.ts';

/** The family of servers that a prefix of `--model` stands for. A provider may speak several protocols. */
export interface Provider {
  prefix: string;
  publicUrl: string;
  keyVariable: string;
  /** Completes the path of a base URL that a user gave without the API's version. */
  withVersion(path: string): string;
  authHeaders(key: string | undefined): Record<string, string>;
  /** The key in a request that the provider's SDK made. */
  keyIn(headers: IncomingHttpHeaders, query: URLSearchParams): string | undefined;
  /** The environment variables that point the provider's SDK at a server. */
  sdkVariables(origin: string, key: string): Record<string, string>;
  /** The answer to a request for the list of models or for one model, if that is what the path asks for. */
  describeModels(path: string, model: string): Json | undefined;
}

export type Route = { kind: 'generate'; streams: boolean } | { kind: 'count-tokens' };

export interface ToolResult {
  call: ToolCall;
  output: string;
}

/** A request of one of our own agents, before it is put in a protocol's form. */
export interface Question {
  model: string;
  system?: string;
  /** The conversation, in the protocol's own form. */
  items: Json[];
  tools?: ToolDefinition[];
  /** Whether the conversation will grow, so that caching it at the provider saves money. */
  isCached: boolean;
}

/** A reply, with the items that stand for it in the next request. The items keep fields that we do not know. */
export interface Completion {
  reply: Reply;
  items: Json[];
}

/** All that differs between model APIs. A function whose name starts with `read` throws on what it cannot read. */
export interface Protocol {
  name: ProtocolName;
  provider: Provider;

  /** The route of a POST that an agent sent to the gateway, if it is one of this protocol's. */
  routeOf(path: string, body: Json): Route | undefined;
  /** Where the provider serves a route, below its base URL. */
  pathOf(route: Route, model: string): string;

  /** The field of a request that holds the conversation as a list of items. */
  conversationField: string;
  /** The other fields that a scaffold may decide. */
  scaffoldFields: string[];
  /** Headers, beside those for betas, that switch on a feature which the body relies on. */
  featureHeaders?: string[];
  /** The fields that the API needs, unless the request has them. */
  defaults(route: Route, contextWindow: number | undefined): Json;
  /** The fields that make the answer tell its usage. They take the place of the agent's. */
  metering?(route: Route): Json;
  /** The fields that set a profile's model and sampling. They take the place of the agent's. */
  settings(model: string, sampling: Json, request: Json): Json;
  /** The tokens that a request reserves for its answer, or 0. */
  outputLimitIn(request: Json): number;
  /** Names whatever in a request would run at the provider or make it fetch something. */
  providerSideIn(request: Json): string | undefined;

  readSetup(request: Json): { system: string; tools: ToolDefinition[] };
  readItem(item: unknown): Message[];
  /** Puts a stream's events together into the answer that the same call gives unstreamed. */
  readStream(events: unknown[]): unknown;
  readAnswer(answer: unknown): Completion;

  writeRequest(question: Question): Json;
  writePrompt(text: string): Json;
  writeResults(results: ToolResult[]): Json[];
  writeTokenCount(tokens: number): Json;
  writeError(message: string, code: string): Json;
}
