import { addUsage, type Ending, type Usage } from '../../specs/results/attempt.ts';
import { admitted, providerToolIn } from './admit.ts';
import type { Answer } from './answer.ts';
import { estimateTokens, type ModelBudgets, noUsage, spentBudget, usageOf } from './meter.ts';
import type { Profile } from './profile.ts';
import { isJsonObject, type Json, type Reply } from './protocols/protocol.ts';
import { PROTOCOLS } from './protocols/registry.ts';
import { Transcript } from './transcript.ts';
import type { Delivery, Upstream } from './upstream.ts';

/** The part of an agent's clock that the gateway needs. */
export interface Stopwatch {
  /** Stops the clock. The function returned starts it again, and charges the time that was the agent's after all. */
  pause(): (chargedMs: number) => void;
}

export interface AccountOptions {
  budgets?: ModelBudgets;
  clock?: Stopwatch;
  /** One to add to, instead of a new one. */
  transcript?: Transcript;
}

export type Outcome =
  | { kind: 'reply'; answer: Answer; reply: Reply; usage: Usage }
  /** `rejected` by the server, or `refused` by the gateway. */
  | { kind: 'context-full' | 'rejected' | 'refused'; message: string }
  | { kind: 'spent'; message: string; ending: Ending };

/** One user's way to the model, such as an attempt's. It meters, keeps to its budgets and remembers the talk. */
export class Account {
  readonly profile: Profile;
  readonly transcript: Transcript;
  usage: Usage;
  readonly #upstream: Upstream;
  readonly #options: AccountOptions;
  #inFlight = 0;

  constructor(profile: Profile, upstream: Upstream, options: AccountOptions) {
    this.profile = profile;
    this.transcript = options.transcript ?? new Transcript();
    this.usage = noUsage(profile.prices);
    this.#upstream = upstream;
    this.#options = options;
  }

  /** Takes a request in the profile's protocol. It rejects on an outage, which is never the caller's fault. */
  async call(request: unknown, signal: AbortSignal = new AbortController().signal): Promise<Outcome> {
    if (!isJsonObject(request)) return { kind: 'refused', message: 'expected a JSON object' };
    const refusal = this.#note(request);
    if (refusal !== undefined) return { kind: 'refused', message: refusal };
    const steps = (this.usage.steps ?? 0) + this.#inFlight;
    const ending = spentBudget({ ...this.usage, steps }, this.#options.budgets ?? {});
    if (ending !== undefined) return { kind: 'spent', ending, message: `the budget --${ending} is spent` };

    const { answer, reading, retries, diverged } = await this.#deliver(admitted(request, this.profile), signal);
    if (reading.kind !== 'reply') {
      return { kind: reading.kind === 'context-full' ? reading.kind : 'rejected', message: reading.message };
    }
    const { reply } = reading;
    const usage = usageOf(reply.tokens ?? estimateTokens(request, reply), this.profile.prices);
    this.usage = addUsage(this.usage, usage);
    this.transcript.addReply({ reply, usage, retries, diverged });
    return { kind: 'reply', answer, reply, usage };
  }

  /** Adds a request to the transcript, or says why it cannot be taken. */
  #note(request: Json): string | undefined {
    const protocol = PROTOCOLS[this.profile.protocol];
    const tool = providerToolIn(request, protocol);
    if (tool !== undefined) return `provider-side tools are not allowed, and the request has ${tool}`;
    try {
      this.transcript.addRequest(protocol.readRequest(request));
      return undefined;
    } catch {
      return `expected "messages" and "tools" in the form of the ${this.profile.protocol} protocol`;
    }
  }

  /** Only the try that was answered counts as the agent's time, and which one that is shows only at the end. */
  async #deliver(request: Json, signal: AbortSignal): Promise<Delivery> {
    const resume = this.#options.clock?.pause();
    let delivery: Delivery | undefined;
    this.#inFlight++;
    try {
      return (delivery = await this.#upstream(request, signal));
    } finally {
      this.#inFlight--;
      resume?.(delivery?.milliseconds ?? 0);
    }
  }
}
