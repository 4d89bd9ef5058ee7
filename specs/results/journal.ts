/** The entries of an attempt's journal. Each is one line of JSON, with `type` and the time `at` which it was written. */
import type { AttemptResult, CurvePoint, Ending, Review, Usage } from './attempt.ts';

export interface ToolDefinition {
  name: string;
  description?: string;
  parameters?: unknown;
}

export interface ToolCall {
  /** Empty if the provider gives calls no id. */
  id: string;
  name: string;
  /** As the model wrote them, so they are not always JSON. */
  arguments: string;
}

/** One message of a request, in the same form for every protocol. */
export type Message =
  { role: 'system' | 'user' | 'assistant'; text: string } | { role: 'tool'; text: string; callId: string };

/** `input` includes both kinds of cached tokens, and `output` includes reasoning. */
export interface Tokens {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  reasoning: number;
}

/** What a model said, in the same form for every protocol. */
export interface Reply {
  text: string;
  reasoning: string;
  toolCalls: ToolCall[];
  /** Why the model stopped, in our words and in the provider's. */
  stop: 'done' | 'length' | 'refused' | 'context-full';
  stopReason: string;
  /** Absent when the server reports none. */
  tokens?: Tokens;
}

/** A whole HTTP response. */
export interface Answer {
  status: number;
  contentType: string;
  body: string;
}

/** What tells a request from the others of its round, when its answer is given again. */
export interface Fingerprint {
  /** The digest of the conversation. It leaves out settings, which may hold a session's random id. */
  digest: string;
  /** The names of the tools on offer, which tell a main conversation from a side call such as one for a title. */
  tools: string;
  length: number;
}

/** The names of an agent's fields and headers that did not reach the provider as they were sent. */
export interface RequestChanges {
  overridden: string[];
  dropped: string[];
}

/**
 * A request as numbers of parts, where a part is one item of the conversation or the value of one other field.
 * Each part is written once, by the first request that has it, so a journal grows with the conversation and not with
 * its square.
 */
export interface StoredRequest {
  /** The parts that are new. They take the next numbers, counted from 0 over the whole journal. */
  parts: unknown[];
  fields: Record<string, number>;
  /** The conversation, as runs of consecutive parts: the first one's number, and how many there are. */
  items: [first: number, count: number][];
}

/** One call that the provider answered, with a reply or with a rejection. */
export interface Call {
  protocol: string;
  fingerprint: Fingerprint;
  answer: Answer;
  /** Absent if the call was rejected. */
  reply?: Reply;
  usage: Usage;
  retries: number;
  changes?: RequestChanges;
  /** Under `--replay`: the request was not the one that had been recorded. */
  diverged?: boolean;
}

/** A call of a workspace tool. */
export interface ToolUse {
  name: string;
  arguments: Record<string, unknown>;
  output: string;
}

/** Files by path, in Base64. */
export type EncodedFiles = Record<string, string>;

export interface EncodedPort {
  files: EncodedFiles;
  links: Record<string, string>;
  entry?: string;
  refusal?: string;
}

/** What an agent was given, as digests. Its work stands as long as either is unchanged. */
export interface WorkBasis {
  task: string;
  /** Version 0.1.0 did not record it. */
  brief?: string;
}

/** A file's new content: so many bytes from the start and from the end of the old one, and between them `middle`, in Base64. */
export interface Edit {
  head: number;
  tail: number;
  middle: string;
}

/** A port between two steps of its agent, as its difference from the state before, with what had been spent by then. */
export interface PortState extends Pick<CurvePoint, 'step' | 'tokens' | 'cost'> {
  changed: EncodedFiles;
  edited?: Record<string, Edit>;
  removed: string[];
  links: Record<string, string>;
}

export type Entry =
  | { type: 'start'; format: 1; basis: WorkBasis }
  /** The finished rounds of a run folder without journals, as the files of an attempt's folder. */
  | { type: 'earlier-work'; files: EncodedFiles }
  /** It is written again when a round is resumed. `usage` and `probes` are zero, and say that these are counted. */
  | { type: 'round'; round: number; prompt: string; usage?: Usage; probes?: 0 }
  /** `seconds` is the agent's own time in this round so far. */
  | ({ type: 'call'; round: number; caller: 'agent' | 'tester'; request: StoredRequest; seconds: number } & Call)
  | ({ type: 'tool'; round: number } & ToolUse)
  /** A call failed at the provider, and will be tried again after the wait. */
  | { type: 'retry'; round: number; cause: string; waitMs: number }
  | { type: 'state'; state: PortState }
  /** The agent has run the original `count` times in this round. */
  | { type: 'probe'; round: number; count: number }
  /** While the attempt was being resumed, the agent made a request that differed from the one it had made before. */
  | { type: 'diverged'; round: number }
  /** A round without an ending was cut short by an error. Its port is kept, and the round is resumed later. */
  | { type: 'round-end'; round: number; ending?: Ending; seconds: number; port?: EncodedPort; log: string }
  | { type: 'review'; round: number; review: Review; files: EncodedFiles }
  /** No round follows. `ending` is set if a budget ran out between rounds. */
  | { type: 'finished'; ending?: Ending }
  | { type: 'verdict'; result: AttemptResult };
