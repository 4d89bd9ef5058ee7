import { LastingError } from '../../../../specs/errors.ts';
import type { Client } from '../../../gateway/client.ts';
import { Conversation as History } from '../../../gateway/conversation.ts';
import { SYSTEM } from './prompts.ts';

/** Says something to the model, which remembers what was said before. */
export type Conversation = (prompt: string) => Promise<string>;

export function startConversation(client: Client, signal: AbortSignal): Conversation {
  const history = new History({ system: SYSTEM });
  return async (prompt) => {
    const { text, ending, cause = ending } = await history.ask(client, prompt, signal);
    if (ending !== 'finished') throw new LastingError(`the model gave no answer: ${cause}`);
    return text;
  };
}
