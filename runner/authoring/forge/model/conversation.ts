import { HaltError, LastingError, messageOf, stopsTheRun } from '../../../../specs/errors.ts';
import { Conversation as History } from '../../../gateway/conversation.ts';
import type { TaskJob } from '../job.ts';
import { SYSTEM } from './prompts.ts';

/** Says something to the model, which remembers what was said before. */
export type Conversation = (prompt: string) => Promise<string>;

/** A call that fails makes its function an `error`, which the next command tries again. Only a lasting outage stops this one. */
export function conversationFor(job: TaskJob, topic: string): Conversation | undefined {
  const { gateway, library, name, sandboxes, outage } = job;
  if (gateway === undefined) return undefined;
  const client = gateway.client(`${library.name}/${name}/${topic}`);
  const history = new History({ system: SYSTEM });
  return async (prompt) => {
    try {
      const { text, ending, cause = ending } = await history.ask(client, prompt, sandboxes.signal);
      if (ending !== 'finished') throw new LastingError(`the model gave no answer: ${cause}`);
      outage.failedCalls = 0;
      return text;
    } catch (error) {
      if (stopsTheRun(error)) throw error;
      if ((outage.failedCalls += 1) < outage.mostFailedCalls) throw new LastingError(messageOf(error));
      const cause = `${outage.failedCalls} calls to the model failed in a row: ${messageOf(error)}`;
      throw new HaltError(cause, 'The finished tasks are kept. Run the same command again when the model is back.');
    }
  };
}
