import { InputError } from '../../../specs/errors.ts';
import { under } from '../../../specs/files/folder.ts';
import { packageVersion } from '../../../specs/package.ts';
import type { WorkingAgent } from '../agent.ts';
import { ask, type Asking } from '../../gateway/ask.ts';
import { openGateway } from '../../gateway/gateway.ts';
import { FUNCTION_TARGET } from '../../targets/function-registry.ts';
import { type AgentOptions, DEFAULT_AGENT_TIMEOUT, DEFAULT_COMMAND_TIMEOUT } from '../options.ts';
import type { Harness } from '../session/harness.ts';
import { HarnessSession } from '../session/session.ts';

/** In place of the brief's rules, which speak of a workspace. */
const RULES = [
  '- Reply with the whole definition, from `def` on, in one Python code block. You cannot run anything.',
  '- It takes the original’s place in its module, so it can use every name there.',
  '- Only the definition is taken: put any import or helper inside it.',
].join('\n');

const ONCE_MORE = 'Reply with the whole corrected definition in one Python code block.';

const harness: Harness = {
  name: 'sample',
  version: packageVersion(),

  start({ prepared: { task, brief }, workspace }) {
    if (task.kind !== 'function') throw new InputError(`--agent sample is for function tasks, and ${task.id} is none`);
    const history: NonNullable<Asking['history']> = [];
    return Promise.resolve({
      async work({ prompt: given, line, signal }) {
        if (line === undefined) throw new Error('sampling needs a model');
        const prompt = given.replace(brief.rules, () => RULES) + (given === brief.text ? '' : `\n\n${ONCE_MORE}`);
        const { text, ending } = await ask(line.account, { history, prompt, signal });
        // A provider may refuse a talk that holds an empty turn.
        history.push({ role: 'user', content: prompt }, { role: 'assistant', content: text || '(no reply)' });
        await workspace.write(under('port', FUNCTION_TARGET.portInReply(task, text).files));
        return ending;
      },
    });
  },
};

/** One completion without tools for each attempt, and one more for each round of refinement. */
export function sampleAgent(options: AgentOptions): WorkingAgent {
  const { model = '', temperature, maxSteps, maxTokens, maxCost, agentTimeout = DEFAULT_AGENT_TIMEOUT } = options;
  const gateway = openGateway({ ...options, model });
  // The gateway sets these fields in every request, and records them as the run's.
  if (temperature !== undefined) gateway.profile.sampling.temperature = temperature;
  const budgets = { maxSteps, maxTokens, maxCost };
  const terms = { gateway, budgets, agentTimeout, commandTimeout: DEFAULT_COMMAND_TIMEOUT, probes: 0 };
  return {
    kind: 'working',
    identity: { agent: harness.name, ...gateway.identity, ...budgets, agentTimeout },
    prepare: ({ signal }) => gateway.trial({ tools: false, signal }),
    start: (assignment) => HarnessSession.start(harness, terms, assignment),
  };
}
