import type { Usage } from '../../specs/results/attempt.ts';
import type { Message, Reply, ToolDefinition } from './protocols/protocol.ts';

export interface ModelTurn {
  source: 'agent';
  at: string;
  reply: Reply;
  /** By tool call id. */
  results: Map<string, string>;
  usage: Usage;
  retries: number;
  diverged?: boolean;
}

export type Turn = { source: 'system' | 'user'; at: string; text: string } | ModelTurn;

/** The conversation as it crossed the gateway. Each request repeats the history, so only what is new is kept. */
export class Transcript {
  readonly turns: Turn[] = [];
  readonly tools = new Map<string, ToolDefinition>();
  readonly #seen = new Set<string>();
  #before: string[] = [];

  addRequest({ messages, tools }: { messages: Message[]; tools: ToolDefinition[] }): void {
    for (const tool of tools) this.tools.set(tool.name, tool);
    const lastReply = messages.findLastIndex(({ role }) => role === 'assistant');
    const keys = messages.map(({ role, text }) => `${role} ${text}`);
    messages.forEach((message, index) => {
      if (message.role === 'tool') {
        if (index > lastReply) this.#addResult(message.callId, message.text);
        return;
      }
      const key = keys[index] ?? '';
      // Words that come again after the last reply, such as a reminder, are new unless the last request had them there.
      const isNew = !this.#seen.has(key) || (index > lastReply && this.#before[index] !== key);
      if (message.role === 'assistant' || !isNew) return;
      this.#seen.add(key);
      this.turns.push({ source: message.role, at: new Date().toISOString(), text: message.text });
    });
    this.#before = keys;
  }

  addReply(turn: Pick<ModelTurn, 'reply' | 'usage' | 'retries' | 'diverged'>): void {
    this.turns.push({ source: 'agent', at: new Date().toISOString(), results: new Map(), ...turn });
  }

  /** Some servers use the same ids in every reply, so the latest call with this id is meant. */
  #addResult(callId: string, text: string): void {
    const turn = this.turns.findLast(
      (found): found is ModelTurn => found.source === 'agent' && found.reply.toolCalls.some(({ id }) => id === callId),
    );
    if (turn !== undefined && !turn.results.has(callId)) turn.results.set(callId, text);
  }
}
