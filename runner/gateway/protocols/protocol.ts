export type Json = Record<string, unknown>;

export type ProtocolName = 'openai' | 'anthropic';

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote them, so not always JSON. */
  arguments: string;
}

export interface ToolDefinition {
  name: string;
  description?: string;
  parameters?: unknown;
}

/** One message of a request, in the same form for both protocols. */
export type Message =
  { role: 'system' | 'user' | 'assistant'; text: string } | { role: 'tool'; text: string; callId: string };

export interface Tokens {
  /** Includes both kinds of cached tokens. */
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export interface Reply {
  text: string;
  reasoning: string;
  toolCalls: ToolCall[];
  stopReason: string;
  /** Absent when the server reports none. */
  tokens?: Tokens;
}

export interface Question {
  system?: string;
  messages: { role: 'user' | 'assistant'; content: string }[];
  tools?: ToolDefinition[];
}

/** All that differs between two model APIs. Readers throw on what they cannot read. */
export interface Protocol {
  publicUrl: string;
  keyVariable: string;
  /** Below the base URL. */
  path: string;
  headers(key: string | undefined): Record<string, string>;
  /** Whether a tool of this `type` is run by the caller, not by the provider. */
  isClientTool(type: string | undefined): boolean;
  /** The fields that the API or our metering needs, unless the profile sets them. */
  requiredFields(streamed: boolean): Json;
  write(question: Question): Json;
  readRequest(request: Json): { messages: Message[]; tools: ToolDefinition[] };
  readReply(body: unknown): Reply;
  readStream(events: unknown[]): Reply;
  writeError(message: string, code: string): Json;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isJsonObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The text of a message's content: a string or a list of parts. Other parts are only named. */
export function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  if (Array.isArray(content)) return content.map(textOf).join('\n');
  if (!isJsonObject(content)) return '';
  return typeof content.text === 'string' ? content.text : `[${String(content.type)}]`;
}
