import { generateText, type ModelMessage, tool, type ToolResultPart } from 'ai';
import { z } from 'zod';
import type { Ending } from '../../../specs/results/attempt.ts';
import type { Line } from '../../gateway/line.ts';
import type { Stint, Worker } from '../session/harness.ts';
import { describeResult } from '../workspace/shell.ts';
import { History } from './history.ts';
import { languageModelOf } from './language-model.ts';

const SYSTEM =
  'You are a software engineer with one tool, a bash shell. Use it to do the task, and check your work. ' +
  'When you are done, reply without calling the tool.';
const NO_CALL =
  'Your reply was empty, was cut off, or held a tool call as plain text. Call the bash tool, or say that you are done.';
const BAD_CALL = 'Nothing was run. The only tool is "bash", and it takes JSON of the form {"command": "ls"}.';

/** What servers pass on as text when they cannot parse a call. */
const UNPARSED_CALL = /<tool_call>|<function[=_]|<invoke |\[TOOL_CALLS\]|tool▁calls▁begin/;

const REMIND_EVERY = 10;
const MAX_WASTED_REPLIES = 5;
const MAX_FRESH_STARTS = 3;
/** Some servers cut a prompt that is too long without saying so, so we forget before that. */
const WINDOW_SHARE = 0.8;

const Input = z.object({ command: z.string() });

/** The paper's agent: a model and one shell tool. */
export class BashLoop implements Worker {
  readonly #reminder?: string;
  readonly #history = new History();
  #commands = 0;

  /** `reminder` is the task's rules, to keep in view. */
  constructor(reminder?: string) {
    this.#reminder = reminder;
  }

  async work(stint: Stint): Promise<Ending> {
    const { prompt, line, signal } = stint;
    if (line === undefined) throw new Error('the bash agent needs a model');
    this.#history.addPrompt(prompt);
    let wasted = 0;
    let freshStarts = 0;
    while (wasted < MAX_WASTED_REPLIES) {
      signal.throwIfAborted();
      try {
        const step = await this.#step(line, stint);
        if (step === 'finished') return step;
        wasted = step === 'wasted' ? wasted + 1 : 0;
      } catch (error) {
        signal.throwIfAborted();
        if (line.last === 'rejected') {
          // Some servers reject a reply of their own model's that they cannot parse, and the next may be sound.
          wasted++;
          continue;
        }
        if (line.last !== 'context-full') throw error;
        if (!this.#history.forget()) return 'context-full';
        if (!this.#history.hasSteps && ++freshStarts > MAX_FRESH_STARTS) return 'context-full';
      }
    }
    return 'stuck';
  }

  async #step(line: Line, stint: Stint): Promise<'finished' | 'worked' | 'wasted'> {
    const reminder = this.#reminder;
    const reply = await generateText({
      model: languageModelOf(line, stint.signal),
      system: reminder === undefined ? SYSTEM : `${SYSTEM}\n\nThese rules hold throughout:\n${reminder}`,
      messages: cached(this.#history.messages()),
      tools: { bash: tool({ description: stint.shell.description, inputSchema: Input }) },
      maxRetries: 0,
    });
    if ((reply.usage.totalTokens ?? 0) > (line.account.profile.contextWindow ?? Infinity) * WINDOW_SHARE) {
      this.#history.forget();
    }
    const said = reply.response.messages.filter(({ role }) => role === 'assistant');
    if (reply.toolCalls.length === 0) {
      const empty = reply.text.trim() === '';
      const done = !empty && reply.finishReason !== 'length' && !UNPARSED_CALL.test(reply.text);
      this.#history.addStep([...(empty ? [] : said), ...(done ? [] : [{ role: 'user', content: NO_CALL } as const])]);
      return done ? 'finished' : 'wasted';
    }
    const results: ToolResultPart[] = [];
    for (const { toolCallId, toolName, invalid, input } of reply.toolCalls) {
      const value = invalid ? BAD_CALL : await this.#run(Input.parse(input).command, stint);
      results.push({ type: 'tool-result', toolCallId, toolName, output: { type: 'text', value } });
    }
    this.#history.addStep([...said, { role: 'tool', content: results }]);
    return reply.toolCalls.every(({ invalid }) => invalid) ? 'wasted' : 'worked';
  }

  async #run(command: string, { shell, signal }: Stint): Promise<string> {
    const output = describeResult(await shell.run(command, signal));
    const reminder = this.#reminder;
    const due = ++this.#commands % REMIND_EVERY === 0 && reminder !== undefined;
    return due ? `${output}\n\nA reminder of the task's rules:\n${reminder}` : output;
  }
}

/** Anthropic caches a prompt only up to a mark. Other providers ignore it. */
function cached(messages: ModelMessage[]): ModelMessage[] {
  const providerOptions = { anthropic: { cacheControl: { type: 'ephemeral' } } };
  return messages.map((message, index) => (index === messages.length - 1 ? { ...message, providerOptions } : message));
}
