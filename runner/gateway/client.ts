import { addUsage, type Ending, NO_USAGE, type Usage } from '../../specs/results/attempt.ts';
import type { Answer, Call, Fingerprint } from '../../specs/results/journal.ts';
import { admitted, type Freedom, objectionTo } from './admit.ts';
import { readAnswer } from './answer.ts';
import type { Delivery, Sending } from './delivery.ts';
import { jsonAnswer } from './json.ts';
import { estimateTokens, type ModelBudgets, noUsage, spentBudget, tokensOf, usageOf } from './meter.ts';
import type { Profile } from './profile.ts';
import type { Completion, Protocol } from './protocols/protocol.ts';
import { fingerprintOf, type Request, sizeOf } from './request.ts';

/** Where a client's answers come from: the provider, or a recording. */
export interface Server {
  generate(request: Request, sending: Sending): Promise<Delivery & { diverged?: boolean }>;
  /** Gives `undefined` if the provider does not count tokens. */
  countTokens(request: Request, signal: AbortSignal): Promise<Answer | undefined>;
  /** Adds an exchange to the file of `--record`. */
  record?(request: Request, answer: Answer): void;
}

/** How a client's calls are kept, so that none is paid for twice. */
export interface CallLog {
  /** All that the attempt has spent so far, by any caller. */
  usage(): Usage;
  /** An answer that this request had before the attempt was interrupted. It has been charged already. */
  recall(fingerprint: Fingerprint): Answer | undefined;
  /** Work to do while the provider has a call, when the agent only waits. It must not reject. */
  meanwhile?(): Promise<void>;
  /** Resolves once the call is safe. The caller gets its answer only then. */
  add(request: Request, call: Call): Promise<void>;
}

export interface ClientOptions {
  /** Default: the profile's. */
  protocol?: Protocol;
  /** Default: `conversation`. */
  freedom?: Freedom;
  budgets?: ModelBudgets;
  log?: CallLog;
  /** Stops the agent's clock. The function returned starts it again, and charges the time that was the agent's. */
  pauseClock?(): (chargedMs: number) => void;
  onRetry?: Sending['onRetry'];
}

export type Outcome =
  | ({ kind: 'reply'; answer: Answer } & Completion)
  /** The provider turned the request down, or with `blocked` the gateway did. */
  | { kind: 'context-full' | 'refused' | 'rejected' | 'blocked'; message: string }
  | { kind: 'spent'; message: string; ending: Ending };

/** One caller's way to the model for one round or conversation. It meters each call and keeps to the budgets. */
export class Client {
  readonly profile: Profile;
  readonly protocol: Protocol;
  /** What this client's own calls have cost. Answers that it recalled are not in it. */
  usage: Usage;
  /** Told of the outcome of each call, or of the error that it ended in. */
  onCall?: (call: { hasTools: boolean; outcome: Promise<Outcome>; signal: AbortSignal }) => void;
  readonly #server: Server;
  readonly #options: ClientOptions;
  #inFlight = 0;
  /** Learnt from the provider's own count, since tokenizers differ. */
  #tokensPerByte = estimateTokens(1000) / 1000;

  constructor(profile: Profile, server: Server, options: ClientOptions) {
    this.profile = profile;
    this.protocol = options.protocol ?? profile.protocol;
    this.usage = noUsage(profile.prices);
    this.#server = server;
    this.#options = options;
  }

  /** Rejects when the model is out of reach, which is never the caller's fault. */
  call(request: Request, signal: AbortSignal = new AbortController().signal): Promise<Outcome> {
    const objection = objectionTo(request);
    const outcome = objection
      ? Promise.resolve<Outcome>({ kind: 'blocked', message: objection })
      : this.#call(request, signal);
    const hasTools = objection === undefined && request.protocol.readSetup(request.body).tools.length > 0;
    this.onCall?.({ hasTools, outcome, signal });
    return outcome;
  }

  /** Counting is free, so it is neither metered nor kept. Where the provider does not count, we estimate. */
  async countTokens(request: Request, signal: AbortSignal): Promise<Answer> {
    const sent = admitted(request, this.profile, this.#options.freedom ?? 'conversation').request;
    const counted = await this.#server.countTokens(sent, signal);
    const estimate = request.protocol.writeTokenCount(Math.ceil(sizeOf(sent) * this.#tokensPerByte));
    return counted ?? jsonAnswer(200, estimate);
  }

  async #call(given: Request, signal: AbortSignal): Promise<Outcome> {
    const { freedom = 'conversation', budgets = {}, log } = this.#options;
    const { request, changes } = admitted(given, this.profile, freedom);
    const [fingerprint, size] = [fingerprintOf(request), sizeOf(request)];
    const isOverWindow =
      size * this.#tokensPerByte + request.protocol.outputLimitIn(request.body) >
      (this.profile.contextWindow ?? Infinity);

    let answer = log?.recall(fingerprint);
    let reading = answer && readAnswer(answer, request, isOverWindow);
    if (answer === undefined || reading === undefined) {
      const pending = { ...NO_USAGE, steps: this.#inFlight };
      const ending = spentBudget(addUsage(log?.usage() ?? this.usage, pending), budgets);
      if (ending !== undefined) return { kind: 'spent', ending, message: `the budget --${ending} is spent` };

      const meanwhile = log?.meanwhile?.();
      const { retries, diverged, ...delivery } = await this.#deliver(request, isOverWindow, signal);
      ({ answer, reading } = delivery);
      const reply = reading.kind === 'reply' ? reading.reply : undefined;
      const usage = reply ? usageOf(tokensOf(reply, size), this.profile.prices) : noUsage(this.profile.prices);
      this.usage = addUsage(this.usage, usage);
      const protocol = request.protocol.name;
      await log?.add(request, { protocol, fingerprint, answer, reply, usage, retries, changes, diverged });
      const resumeClock = meanwhile && this.#options.pauseClock?.();
      await meanwhile?.then(() => resumeClock?.(0));
    }
    this.#server.record?.(request, answer);

    if (reading.kind !== 'reply') {
      const { kind, message } = reading;
      return { kind: kind === 'context-full' || kind === 'refused' ? kind : 'rejected', message };
    }
    if (reading.reply.tokens) this.#tokensPerByte = reading.reply.tokens.input / size;
    return { ...reading, answer };
  }

  /** Only the try that was answered counts as the agent's time, and which one that is shows only at the end. */
  async #deliver(request: Request, isOverWindow: boolean, signal: AbortSignal): ReturnType<Server['generate']> {
    const resumeClock = this.#options.pauseClock?.();
    let milliseconds = 0;
    this.#inFlight++;
    try {
      const delivery = await this.#server.generate(request, { isOverWindow, signal, onRetry: this.#options.onRetry });
      milliseconds = delivery.milliseconds;
      return delivery;
    } finally {
      this.#inFlight--;
      resumeClock?.(milliseconds);
    }
  }
}
