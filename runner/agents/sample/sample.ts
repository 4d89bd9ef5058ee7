import { InputError } from '../../../specs/errors.ts';
import { under } from '../../../specs/files/folder.ts';
import { packageVersion } from '../../../specs/package.ts';
import type { FunctionTask, Task } from '../../../specs/suite/task.ts';
import { Conversation } from '../../gateway/conversation.ts';
import { FUNCTION_TARGET } from '../../targets/function-registry.ts';
import type { Agent } from '../agent.ts';

/** These take the place of the brief's rules, which speak of a workspace. */
const RULES = [
  '- Reply with the whole definition, from `def` on, in one Python code block. You cannot run anything.',
  '- It takes the original’s place in its module, so it can use every name there.',
  '- Only the definition is taken: put any import or helper inside it.',
].join('\n');

const ONCE_MORE = 'Reply with the whole corrected definition in one Python code block.';

function functionTask(task: Task): FunctionTask {
  if (task.kind === 'function') return task;
  throw new InputError(`--agent sample is for function tasks, and ${task.id} is none`);
}

/** One completion without tools for each attempt, and one more for each round of refinement. */
export function sampleAgent(): Agent {
  return {
    name: 'sample',
    version: packageVersion(),
    model: { isTextOnly: true },
    accept: functionTask,
    start({ task, brief, workspace }) {
      const conversation = new Conversation();
      return async ({ prompt: given, model, signal }) => {
        if (model === undefined) throw new Error('sampling needs a model');
        const prompt = given.replace(brief.rules, () => RULES) + (given === brief.text ? '' : `\n\n${ONCE_MORE}`);
        const { text, ending } = await conversation.ask(model, prompt, signal);
        await workspace.write(under('port', FUNCTION_TARGET.portInReply(functionTask(task), text).files));
        return ending;
      };
    },
  };
}
