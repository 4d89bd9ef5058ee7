import type { Ending } from '../../specs/results/attempt.ts';
import type { ToolDefinition } from '../../specs/results/journal.ts';
import type { Client, Outcome } from './client.ts';
import type { Json } from './json.ts';
import type { Completion, Protocol, ToolResult } from './protocols/protocol.ts';

type Entry =
  /** A `prompt` sets the task, and a `note` only corrects the reply before it. */
  | { kind: 'prompt' | 'note'; text: string }
  /** A reply with the results of its tool calls. Providers reject one without the other. */
  | { kind: 'step'; items: Json[]; hasReasoning: boolean };

const FORGOTTEN = 'Your earlier steps no longer fit in the context window. Their effects on the files remain.';

/**
 * A conversation that portjudge itself holds with a model, in any protocol. Each reply is sent back as it came,
 * because providers put signatures and reasoning in it that they demand to see again.
 */
export class Conversation {
  readonly #setup: { system?: string; tools?: ToolDefinition[] };
  #entries: Entry[] = [];
  #hasForgotten = false;

  constructor(setup: { system?: string; tools?: ToolDefinition[] } = {}) {
    this.#setup = setup;
  }

  get hasSteps(): boolean {
    return this.#entries.some(({ kind }) => kind === 'step');
  }

  add(kind: 'prompt' | 'note', text: string): void {
    this.#entries.push({ kind, text });
  }

  /** A reply with neither words nor a tool call is left out, because providers reject an empty message. */
  addStep({ protocol }: Client, { reply, items }: Completion, results: ToolResult[] = []): void {
    if (reply.text.trim() === '' && results.length === 0) return;
    const answers = results.length === 0 ? [] : protocol.writeResults(results);
    this.#entries.push({ kind: 'step', items: [...items, ...answers], hasReasoning: reply.reasoning !== '' });
  }

  /**
   * Forgets the older half of the entries, but never the first prompt or the latest. Anthropic demands that the model's
   * turn after a prompt still opens with its reasoning, so that step is the last to go. Returns false if nothing is left.
   */
  forget(): boolean {
    const latest = this.#entries.findLastIndex(({ kind }) => kind === 'prompt');
    const opening = this.#entries[latest + 1];
    const all = this.#entries.filter((_, index) => index !== 0 && index !== latest);
    const others = all.filter((entry) => !(entry === opening && entry.kind === 'step' && entry.hasReasoning));
    // Dropping a note alone would leave the model's own reply last, and providers reject such a request.
    const spare = others.some(({ kind }) => kind === 'step') ? others : all;
    const dropped = new Set(spare.slice(0, Math.ceil(spare.length / 2)));
    this.#entries = this.#entries.filter((entry) => !dropped.has(entry));
    this.#hasForgotten ||= dropped.size > 0;
    return dropped.size > 0;
  }

  /** Asks for the model's next reply. It rejects when the model is out of reach. */
  send(client: Client, signal?: AbortSignal): Promise<Outcome> {
    const { protocol, profile } = client;
    const isCached = this.#setup.tools !== undefined;
    const body = protocol.writeRequest({ ...this.#setup, model: profile.name, items: this.#items(protocol), isCached });
    return client.call({ protocol, route: { kind: 'generate', streams: true }, body }, signal);
  }

  /** One more prompt and its answer, without tools. The text is empty unless the ending is `finished`. */
  async ask(
    client: Client,
    prompt: string,
    signal?: AbortSignal,
  ): Promise<{ text: string; ending: Ending; cause?: string }> {
    this.add('prompt', prompt);
    const outcome = await this.send(client, signal);
    if (outcome.kind === 'spent') return { text: '', ending: outcome.ending };
    if (outcome.kind !== 'reply') {
      return { text: '', ending: outcome.kind === 'blocked' ? 'rejected' : outcome.kind, cause: outcome.message };
    }
    if (outcome.reply.stop === 'refused') return { text: '', ending: 'refused' };
    if (outcome.reply.toolCalls.length === 0) this.addStep(client, outcome);
    return { text: outcome.reply.text, ending: 'finished' };
  }

  /** Texts that follow each other become one message, because some chat templates reject two from the user in a row. */
  #items(protocol: Protocol): Json[] {
    const items: Json[] = [];
    let texts: string[] = [];
    for (const [index, entry] of this.#entries.entries()) {
      if (entry.kind === 'step') items.push(...entry.items);
      else texts.push(entry.text, ...(index === 0 && this.#hasForgotten ? [FORGOTTEN] : []));
      if (texts.length === 0 || (this.#entries[index + 1]?.kind ?? 'step') !== 'step') continue;
      items.push(protocol.writePrompt(texts.join('\n\n')));
      texts = [];
    }
    return items;
  }
}
