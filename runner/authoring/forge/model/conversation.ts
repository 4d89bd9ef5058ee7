import { LastingError } from '../../../../specs/errors.ts';
import type { Account } from '../../../gateway/account.ts';
import { ask, type Asking } from '../../../gateway/ask.ts';
import { SYSTEM } from './prompts.ts';

/** Says something to the model, which remembers what was said before. */
export type Conversation = (prompt: string) => Promise<string>;

export function startConversation(account: Account, signal: AbortSignal): Conversation {
  const history: NonNullable<Asking['history']> = [];
  return async (prompt) => {
    const { text, ending } = await ask(account, { system: SYSTEM, history: [...history], prompt, signal });
    if (ending !== 'finished') throw new LastingError(`the model gave no answer: ${ending}`);
    history.push({ role: 'user', content: prompt }, { role: 'assistant', content: text || '(nothing)' });
    return text;
  };
}
