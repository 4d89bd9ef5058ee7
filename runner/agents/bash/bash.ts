import { packageVersion } from '../../../specs/package.ts';
import type { Ending } from '../../../specs/results/attempt.ts';
import type { Reply, ToolCall } from '../../../specs/results/journal.ts';
import type { Client } from '../../gateway/client.ts';
import { Conversation } from '../../gateway/conversation.ts';
import { isJsonObject, parseJson } from '../../gateway/json.ts';
import type { Completion, ToolResult } from '../../gateway/protocols/protocol.ts';
import type { Agent, Round } from '../agent.ts';
import type { AgentOptions } from '../options.ts';
import { describeResult, type Shell } from '../workspace/shell.ts';

const SYSTEM =
  'You are a software engineer with one tool, a bash shell. Use it to do the task, and check your work. ' +
  'When you are done, reply without calling the tool.';
const NO_CALL =
  'Your reply was empty, was cut off, or held a tool call as plain text. Call the bash tool, or say that you are done.';
const BAD_CALL = 'Nothing was run. The only tool is "bash", and it takes JSON of the form {"command": "ls"}.';
const CUT_CALL =
  'Nothing was run: your reply was cut off at the limit on output tokens (max_tokens) in the middle of this call. ' +
  'Send a shorter command, for instance by writing a long file in several parts.';

const PARAMETERS = { type: 'object', properties: { command: { type: 'string' } }, required: ['command'] };

/** A server passes a call on as text when it cannot parse it. */
const UNPARSED_CALL = /<tool_call>|<function[=_]|<invoke |\[TOOL_CALLS\]|tool▁calls▁begin/;

/** With such a reason, as Gemini's `MALFORMED_FUNCTION_CALL`, a reply without a call was meant to have one. */
const STOPPED_FOR_A_CALL = /tool|function/i;

const REMIND_EVERY = 10;
const MAX_WASTED_REPLIES = 5;
const MAX_FRESH_STARTS = 3;
/** Some servers cut a prompt that is too long without saying so, so the loop forgets before that. */
const WINDOW_SHARE = 0.8;

function commandOf({ name, arguments: written }: ToolCall): string | undefined {
  const given = parseJson(written);
  return name === 'bash' && isJsonObject(given) && typeof given.command === 'string' ? given.command : undefined;
}

function saysDone({ text, stop, stopReason }: Reply): boolean {
  return text.trim() !== '' && stop === 'done' && !UNPARSED_CALL.test(text) && !STOPPED_FOR_A_CALL.test(stopReason);
}

/** A model with one shell tool, as in the RepoZero paper. One conversation lasts for all rounds. */
export class BashLoop {
  readonly #shell: Shell;
  readonly #reminder?: string;
  readonly #conversation: Conversation;
  #commands = 0;

  /** `reminder` is the task's rules, which the loop keeps in the model's view. */
  constructor(shell: Shell, reminder?: string) {
    this.#shell = shell;
    this.#reminder = reminder;
    this.#conversation = new Conversation({
      system: reminder === undefined ? SYSTEM : `${SYSTEM}\n\nThese rules hold throughout:\n${reminder}`,
      tools: [{ name: 'bash', description: shell.description, parameters: PARAMETERS }],
    });
  }

  async play(round: Round): Promise<Ending> {
    const { prompt, model, signal } = round;
    if (model === undefined) throw new Error('the bash agent needs a model');
    const conversation = this.#conversation;
    conversation.add('prompt', prompt);
    let [wasted, rejections, freshStarts] = [0, 0, 0];
    while (wasted < MAX_WASTED_REPLIES) {
      signal.throwIfAborted();
      const outcome = await conversation.send(model, signal);
      if (outcome.kind === 'spent') return outcome.ending;
      if (outcome.kind === 'refused' || (outcome.kind === 'reply' && outcome.reply.stop === 'refused'))
        return 'refused';
      if (outcome.kind === 'rejected' || outcome.kind === 'blocked') {
        // A server may reject one reply of its own model's that it cannot parse, so the same request gets a second
        // try. After that the likeliest cause is an overflow in a wording that we do not know, so it gets shorter.
        if (++rejections > 1 && !conversation.forget()) return 'rejected';
        if (rejections > 1 && !conversation.hasSteps && ++freshStarts > MAX_FRESH_STARTS) return 'rejected';
      } else if (outcome.kind !== 'reply' || outcome.reply.stop === 'context-full') {
        if (!conversation.forget()) return 'context-full';
        if (!conversation.hasSteps && ++freshStarts > MAX_FRESH_STARTS) return 'context-full';
      } else {
        const step = await this.#act(outcome, model, round);
        if (step === 'finished') return step;
        [wasted, rejections] = [step === 'wasted' ? wasted + 1 : 0, 0];
      }
    }
    return 'stuck';
  }

  async #act(completion: Completion, model: Client, round: Round): Promise<'finished' | 'worked' | 'wasted'> {
    const { reply } = completion;
    const { input = 0, output = 0 } = reply.tokens ?? {};
    if (input + output > (model.profile.contextWindow ?? Infinity) * WINDOW_SHARE) this.#conversation.forget();
    const results: ToolResult[] = [];
    for (const call of reply.toolCalls) {
      const command = commandOf(call);
      const mistake = reply.stop === 'length' ? CUT_CALL : BAD_CALL;
      results.push({ call, output: command === undefined ? mistake : await this.#run(command, round) });
    }
    this.#conversation.addStep(model, completion, results);
    if (results.length > 0) return reply.toolCalls.some((call) => commandOf(call) !== undefined) ? 'worked' : 'wasted';
    if (saysDone(reply)) return 'finished';
    this.#conversation.add('note', NO_CALL);
    return 'wasted';
  }

  async #run(command: string, round: Round): Promise<string> {
    const output = describeResult(await this.#shell.run(command, round.signal));
    round.noteTool({ name: 'bash', arguments: { command }, output });
    const isDue = ++this.#commands % REMIND_EVERY === 0 && this.#reminder !== undefined;
    return isDue ? `${output}\n\nA reminder of the task's rules:\n${this.#reminder}` : output;
  }
}

export function bashAgent({ protocol }: AgentOptions): Agent {
  const reminders = protocol === undefined;
  return {
    name: 'bash',
    version: packageVersion(),
    settings: { reminders },
    model: {},
    start({ workspace, brief }) {
      const loop = new BashLoop(workspace.shell, reminders ? brief.rules : undefined);
      return (round) => loop.play(round);
    },
  };
}
