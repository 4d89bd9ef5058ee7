import type { Ending } from '../../specs/results/attempt.ts';
import type { Client, Outcome } from './client.ts';
import { describeModel } from './profile.ts';

/** A scaffold may send a request that cannot succeed for ever. Shortening a history takes fewer tries than this. */
const MAX_FAILURES_IN_A_ROW = 16;

type Last = Outcome | { kind: 'unanswered' };

function endingAfter(last: Last | undefined): Ending | undefined {
  if (last?.kind === 'reply') {
    const { stop } = last.reply;
    return stop === 'refused' || stop === 'context-full' ? stop : undefined;
  }
  if (last?.kind === 'spent') return last.ending;
  return last?.kind === 'blocked' || last?.kind === 'unanswered' ? undefined : last?.kind;
}

/** Works out from a round's calls why it ended, because scaffolds hide or misname the reason. */
export class CallWatch {
  /** What the provider said when it last turned a request down. */
  lastRejection?: string;
  readonly #client: Client;
  readonly #stop = new AbortController();
  #outage?: { error: unknown };
  #last?: Last;
  #lastWithTools?: Last;
  #failures = 0;

  constructor(client: Client) {
    this.#client = client;
    client.onCall = ({ hasTools, outcome, signal }) => {
      this.#note({ kind: 'unanswered' }, hasTools);
      outcome.then(
        (found) => this.#note(found, hasTools),
        (error: unknown) => {
          if (signal.aborted || this.stopped.aborted) return;
          this.#outage = { error };
          this.#stop.abort();
        },
      );
    };
  }

  /** Aborts when the round must stop: a budget is spent, the model is out of reach, or call after call is turned down. */
  get stopped(): AbortSignal {
    return this.#stop.signal;
  }

  /** Why the round ended, given the agent's own account of it. It throws if the model's server is to blame. */
  ending(claimed: Ending): Ending {
    if (this.#outage) throw this.#outage.error;
    if (this.stopped.aborted) return endingAfter(this.#last) ?? 'stuck';
    if (claimed === 'agent-timeout') return claimed;
    // A call without tools is a side call, such as one for a title, unless the agent has made no other kind.
    const lastMain = this.#lastWithTools ?? this.#last;
    if (lastMain?.kind === 'unanswered' && claimed === 'crashed') {
      throw new Error(
        `${describeModel(this.#client.profile)} had not answered when the agent gave up; raise its time-out`,
      );
    }
    // A side call that failed, such as one to shorten the history, can stop an agent, but cannot undo its finishing.
    return endingAfter(claimed === 'finished' ? lastMain : this.#last) ?? claimed;
  }

  #note(last: Last, hasTools: boolean): void {
    if (this.stopped.aborted) return;
    this.#last = last;
    if (hasTools) this.#lastWithTools = last;
    if (last.kind === 'unanswered') return;
    if (['context-full', 'rejected'].includes(last.kind) && 'message' in last) this.lastRejection = last.message;
    this.#failures = last.kind === 'reply' || last.kind === 'blocked' ? 0 : this.#failures + 1;
    if (last.kind === 'spent' || this.#failures === MAX_FAILURES_IN_A_ROW) this.#stop.abort();
  }
}
