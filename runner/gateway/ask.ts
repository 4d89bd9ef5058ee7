import { LastingError } from '../../specs/errors.ts';
import type { Ending, Usage } from '../../specs/results/attempt.ts';
import type { Account } from './account.ts';
import { noUsage } from './meter.ts';
import type { Question } from './protocols/protocol.ts';
import { PROTOCOLS } from './protocols/registry.ts';
import { describeServer } from './upstream.ts';

export interface Asking {
  system?: string;
  /** Earlier turns of the same talk. */
  history?: Question['messages'];
  prompt: string;
  signal?: AbortSignal;
}

export interface Completion {
  /** Empty unless the ending is `finished`. */
  text: string;
  /** Of this call. The account has the total. */
  usage: Usage;
  /** `finished`, `context-full`, or the account's budget that is spent. */
  ending: Ending;
}

/** One completion without tools. It rejects when the model is out of reach or rejects the request. */
export async function ask(account: Account, { system, history = [], prompt, signal }: Asking): Promise<Completion> {
  const { profile } = account;
  const messages: Question['messages'] = [...history, { role: 'user', content: prompt }];
  const outcome = await account.call(PROTOCOLS[profile.protocol].write({ system, messages }), signal);
  switch (outcome.kind) {
    case 'reply':
      return { text: outcome.reply.text, usage: outcome.usage, ending: 'finished' };
    case 'context-full':
      return { text: '', usage: noUsage(profile.prices), ending: outcome.kind };
    case 'spent':
      return { text: '', usage: noUsage(profile.prices), ending: outcome.ending };
    default:
      throw new LastingError(`The model ${describeServer(profile)} rejected a call: ${outcome.message}`);
  }
}
