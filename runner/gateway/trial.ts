import { HaltError, messageOf } from '../../specs/errors.ts';
import type { Account, Outcome } from './account.ts';
import type { Question } from './protocols/protocol.ts';
import { PROTOCOLS } from './protocols/registry.ts';
import { describeServer } from './upstream.ts';

const TRIAL_PROMPT = 'This is a connection test. Call the bash tool with the command: echo ready';

const TOOL_QUESTION: Question = {
  messages: [{ role: 'user', content: TRIAL_PROMPT }],
  tools: [
    {
      name: 'bash',
      description: 'Run a shell command.',
      parameters: { type: 'object', properties: { command: { type: 'string' } }, required: ['command'] },
    },
  ],
};

const PLAIN_QUESTION: Question = { messages: [{ role: 'user', content: 'This is a connection test. Say: ready' }] };

/** A sampled model may answer in words once by chance. */
const TRIES = 3;

const TOOLS_FIX =
  'Turn on tool calling in the server (vLLM: --enable-auto-tool-choice --tool-call-parser NAME; llama.cpp: --jinja). ' +
  'If the model is just too weak to pass, use --no-trial.';
const SERVER_FIX = 'Check --model, --base-url and the profile’s sampling settings, and that the server is up.';

async function tryOnce(account: Account, question: Question, signal?: AbortSignal): Promise<Outcome> {
  try {
    return await account.call(PROTOCOLS[account.profile.protocol].write(question), signal);
  } catch (error) {
    throw error instanceof HaltError || signal?.aborted ? error : new HaltError(messageOf(error), SERVER_FIX);
  }
}

/** Halts on a server that would make any model look weak. */
export async function runTrial(account: Account, tools: boolean, signal?: AbortSignal): Promise<void> {
  const model = `The model ${describeServer(account.profile)}`;
  for (let tries = 1; ; tries++) {
    const outcome = await tryOnce(account, tools ? TOOL_QUESTION : PLAIN_QUESTION, signal);
    if (outcome.kind !== 'reply') {
      const fix = /tool|function/i.test(outcome.message) ? TOOLS_FIX : SERVER_FIX;
      throw new HaltError(`${model} rejected a trial call: ${outcome.message}`, fix);
    }
    const { toolCalls, text, stopReason } = outcome.reply;
    if (!tools || toolCalls.length > 0) return;
    if (tries === TRIES) {
      const said = `${JSON.stringify(text.slice(0, 200))} (${stopReason})`;
      throw new HaltError(`${model} made no tool call when asked for one ${TRIES} times. It said ${said}.`, TOOLS_FIX);
    }
  }
}
