import { digestOf } from '../../specs/digest.ts';
import { HaltError, messageOf } from '../../specs/errors.ts';
import type { ToolDefinition } from '../../specs/results/journal.ts';
import type { Client } from './client.ts';
import { Conversation } from './conversation.ts';
import { SERVER_FIX } from './delivery.ts';
import { describeModel } from './profile.ts';
import type { Completion, Protocol } from './protocols/protocol.ts';

export interface TrialOptions {
  /** Whether the model must call a tool and take its result. */
  tools: boolean;
  /** Default: the profile's. */
  protocol?: Protocol;
  /** The command's signal. A command makes each trial once, however many runs use the model. */
  signal?: AbortSignal;
}

const OPENING = 'This is a connection test.';
const BASH: ToolDefinition = {
  name: 'bash',
  description: 'Run a shell command.',
  parameters: { type: 'object', properties: { command: { type: 'string' } }, required: ['command'] },
};

/** A sampled model may answer in words once by chance. */
const TRIES = 3;

const TOOLS_FIX =
  'Turn on tool calling in the server (vLLM: --enable-auto-tool-choice --tool-call-parser NAME; llama.cpp: --jinja). ' +
  'If the model is just too weak to pass, use --no-trial.';

const trials = new WeakMap<AbortSignal, Map<string, Promise<void>>>();

async function reply(
  conversation: Conversation,
  client: Client,
  what: string,
  signal?: AbortSignal,
): Promise<Completion> {
  const outcome = await conversation.send(client, signal).catch((error: unknown) => {
    if (error instanceof HaltError || signal?.aborted) throw error;
    const cause = messageOf(error).replace(`\n${SERVER_FIX}`, '');
    const isOtherApi = client.protocol !== client.profile.protocol;
    const api = `The agent needs the ${client.protocol.name} API. For a server without it, see "Through LiteLLM" in docs/models.md.`;
    throw new HaltError(cause, isOtherApi ? `${SERVER_FIX} ${api}` : SERVER_FIX);
  });
  if (outcome.kind === 'reply') return outcome;
  const fix = /tool|function/i.test(outcome.message) ? TOOLS_FIX : SERVER_FIX;
  throw new HaltError(`${describeModel(client.profile)} rejected ${what}: ${outcome.message}`, fix);
}

/** The second turn finds a server that makes tool calls but does not take them back, which would fail every attempt. */
async function tryTools(client: Client, signal?: AbortSignal): Promise<void> {
  for (let tries = 1; ; tries++) {
    const conversation = new Conversation({ tools: [BASH] });
    conversation.add('prompt', `${OPENING} Call the bash tool with the command: echo ready`);
    const first = await reply(conversation, client, 'a trial call', signal);
    const { toolCalls, text, stopReason } = first.reply;
    if (toolCalls.length > 0) {
      const results = toolCalls.map((call) => ({ call, output: `${OPENING} It worked, so say that you are done.` }));
      conversation.addStep(client, first, results);
      return void (await reply(conversation, client, 'the result of a trial tool call', signal));
    }
    if (tries < TRIES) continue;
    const said = `It said ${JSON.stringify(text.slice(0, 200))} (${stopReason}).`;
    const cause = `${describeModel(client.profile)} made no tool call when asked for one ${TRIES} times. ${said}`;
    throw new HaltError(cause, TOOLS_FIX);
  }
}

async function tryWords(client: Client, signal?: AbortSignal): Promise<void> {
  const conversation = new Conversation();
  conversation.add('prompt', `${OPENING} Say: ready`);
  await reply(conversation, client, 'a trial call', signal);
}

/** Halts on a server that would make any model look weak. */
export function runTrial(
  client: Client,
  { tools, signal = new AbortController().signal }: TrialOptions,
): Promise<void> {
  const made = trials.get(signal) ?? new Map<string, Promise<void>>();
  const key = digestOf([{ ...client.profile, protocol: client.protocol.name }, tools]);
  const trial = made.get(key) ?? (tools ? tryTools : tryWords)(client, signal);
  trials.set(signal, made.set(key, trial));
  // A worker outlives the fault, which its user may mend.
  trial.catch(() => made.delete(key));
  return trial;
}
