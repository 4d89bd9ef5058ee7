import type { ModelMessage } from 'ai';

type Entry =
  | { kind: 'prompt'; text: string }
  /** A reply and what it got back, which only make sense together. */
  | { kind: 'step'; messages: ModelMessage[] };

const FORGOTTEN = 'Your earlier steps no longer fit in the context window. Their effects on the files remain.';

/** The talk so far. It can forget old steps, but never the first prompt or the latest. */
export class History {
  #entries: Entry[] = [];
  #forgot = false;

  addPrompt(text: string): void {
    this.#entries.push({ kind: 'prompt', text });
  }

  addStep(messages: ModelMessage[]): void {
    this.#entries.push({ kind: 'step', messages });
  }

  /** Forgets the older half of what it may. Returns false if there was nothing. */
  forget(): boolean {
    const latestPrompt = this.#entries.findLast((entry) => entry.kind === 'prompt');
    const spare = this.#entries.slice(1).filter((entry) => entry !== latestPrompt);
    const dropped = new Set(spare.slice(0, Math.ceil(spare.length / 2)));
    this.#entries = this.#entries.filter((entry) => !dropped.has(entry));
    this.#forgot ||= dropped.size > 0;
    return dropped.size > 0;
  }

  get hasSteps(): boolean {
    return this.#entries.some((entry) => entry.kind === 'step');
  }

  messages(): ModelMessage[] {
    const messages = this.#entries.flatMap((entry, index): ModelMessage[] => {
      if (entry.kind === 'step') return entry.messages;
      return [{ role: 'user', content: index === 0 && this.#forgot ? `${entry.text}\n\n${FORGOTTEN}` : entry.text }];
    });
    // Some chat templates reject two user messages in a row.
    return messages.reduce<ModelMessage[]>((merged, message) => {
      const last = merged.at(-1);
      if (last?.role !== 'user' || message.role !== 'user') return [...merged, message];
      return merged.with(-1, { role: 'user', content: `${last.content as string}\n\n${message.content as string}` });
    }, []);
  }
}
