import { LastingError } from '../../specs/errors.ts';
import type { Ending } from '../../specs/results/attempt.ts';
import type { Account, Outcome } from './account.ts';
import type { Answer } from './answer.ts';
import { parseJson } from './protocols/protocol.ts';
import { PROTOCOLS } from './protocols/registry.ts';
import { describeServer } from './upstream.ts';

/** Words that litellm and the providers' SDKs know as a full context window, whatever the server said. */
const CONTEXT_FULL = "prompt is too long: it exceeds this model's maximum context length";

/**
 * An account as a scaffold sees it for one round: HTTP answers.
 * Scaffolds hide or misname why they stopped, so the line works that out from what it saw.
 */
export class Line {
  readonly account: Account;
  readonly #cut = new AbortController();
  #last?: Outcome | { kind: 'outage'; error: unknown } | { kind: 'unanswered' };

  constructor(account: Account) {
    this.account = account;
  }

  /** Aborts when no more calls will be answered: a budget is spent, or the model is out of reach. */
  get cut(): AbortSignal {
    return this.#cut.signal;
  }

  /** How the last call went. */
  get last(): Outcome['kind'] | 'outage' | 'unanswered' | undefined {
    return this.#last?.kind;
  }

  async answer(body: string, signal: AbortSignal): Promise<Answer> {
    try {
      if (this.cut.aborted) return this.#refusal('the attempt is over', 'attempt_over');
      this.#last = { kind: 'unanswered' };
      const outcome = await this.account.call(parseJson(body), signal);
      if (!this.cut.aborted) this.#last = outcome;
      if (outcome.kind === 'reply') return outcome.answer;
      if (outcome.kind === 'spent') this.#cut.abort();
      return outcome.kind === 'context-full'
        ? this.#refusal(`${CONTEXT_FULL} (${outcome.message})`, 'context_length_exceeded')
        : this.#refusal(outcome.message, outcome.kind);
    } catch (error) {
      if (!signal.aborted && !this.cut.aborted) {
        this.#last = { kind: 'outage', error };
        this.#cut.abort();
      }
      return this.#refusal('the model is out of reach', 'outage');
    }
  }

  /** Why the round ended, given the scaffold's own account of it. It throws if the model's server is to blame. */
  ending(claimed: Ending): Ending {
    const last = this.#last;
    if (last?.kind === 'outage') throw last.error;
    if (last?.kind === 'spent') return last.ending;
    const model = describeServer(this.account.profile);
    if (last?.kind === 'rejected') throw new LastingError(`The model ${model} rejected a call: ${last.message}`);
    if (last?.kind === 'unanswered' && claimed === 'crashed') {
      throw new Error(`The scaffold gave up waiting for the model ${model}; raise its own time-out`);
    }
    return last?.kind === 'context-full' && claimed !== 'agent-timeout' ? 'context-full' : claimed;
  }

  /** Status 400, since clients retry most others. */
  #refusal(message: string, code: string): Answer {
    const body = JSON.stringify(PROTOCOLS[this.account.profile.protocol].writeError(message, code));
    return { status: 400, contentType: 'application/json', body };
  }
}
