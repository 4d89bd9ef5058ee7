import { parseTree } from 'jsonc-parser';
import { isRunnable } from '../../oracle/vary/vary.ts';
import { fenced } from '../../specs/brief.ts';
import { InputError, LastingError } from '../../specs/errors.ts';
import { caseLineOf, inputId, inputOf } from '../../specs/suite/cases.ts';
import type { Input } from '../../specs/suite/task.ts';
import { shorten } from '../../specs/visible.ts';
import type { AgentOptions } from '../agents/options.ts';
import type { Client } from '../gateway/client.ts';
import { Conversation } from '../gateway/conversation.ts';
import { type Gateway, openGateway } from '../gateway/gateway.ts';
import { isJsonObject, parseJson } from '../gateway/json.ts';
import { type Profile, readProfile } from '../gateway/profile.ts';
import type { RefineOptions } from './options.ts';

const SYSTEM =
  'You are a software tester. Someone else has ported a program, following the brief that you are given. ' +
  'You write test inputs only: the original program will supply the expected outputs.';
const FORM = 'Reply with one JSON object a line, of the form {"args": ["first", "second"], "stdin": "text"}.';

const REMINDED_INPUTS = 60;

/** `--base-url` serves the testing agent too, unless it has a server of its own or that would be sent another's key. */
function sharesServer(own: Profile, { model, testerModel, models }: AgentOptions & RefineOptions): boolean {
  if (testerModel === undefined) return true;
  if (own.baseUrl !== own.protocol.provider.publicUrl) return false;
  return model === undefined || readProfile({ model, models }).keyVariable === own.keyVariable;
}

export function testerGateway(model: string, options: AgentOptions & RefineOptions): Gateway {
  const { testerBaseUrl, models } = options;
  try {
    const shared = sharesServer(readProfile({ model, models }), options) ? options.baseUrl : undefined;
    return openGateway({ ...options, model, baseUrl: testerBaseUrl ?? shared });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const flags = testerBaseUrl === undefined ? /^--(model):/ : /^--(model|base-url):/;
    throw new InputError(
      error.faults.map((fault) => ({ ...fault, message: fault.message.replace(flags, '--tester-$1:') })),
    );
  }
}

function inputIn(value: unknown): Input | undefined {
  if (!isJsonObject(value) || (value.args ?? value.stdin ?? value.stdinBase64) === undefined) return undefined;
  const [args, stdin] = [value.args ?? [], value.stdin ?? ''];
  const isPlain = (arg: unknown): boolean => typeof arg === 'string' || typeof arg === 'number';
  if (!Array.isArray(args) || !args.every(isPlain) || typeof stdin !== 'string') return undefined;
  const stdinBase64 = typeof value.stdinBase64 === 'string' ? value.stdinBase64 : undefined;
  const input = inputOf({ args: args.map(String), stdin, stdinBase64 });
  return isRunnable(input) ? input : undefined;
}

/** The distinct inputs in a reply, whether they stand on lines, in a list, in a code block or among prose. */
export function inputsIn(reply: string): Input[] {
  const found = new Map<string, Input>();
  const opening = /\{\s*"/g;
  for (let match = opening.exec(reply); match !== null; match = opening.exec(reply)) {
    const rest = reply.slice(match.index);
    const length = parseTree(rest)?.length ?? 0;
    const input = inputIn(parseJson(rest.slice(0, length)));
    if (input === undefined) continue;
    found.set(inputId(input), input);
    opening.lastIndex = match.index + length;
  }
  return [...found.values()];
}

function request(brief: string, count: number, earlier: Input[]): string {
  const lines = earlier.slice(-REMINDED_INPUTS).map((input) => shorten(JSON.stringify(caseLineOf(input)), 300));
  return [
    'This is the brief that the port was written from:',
    fenced(brief, 'markdown'),
    ...(lines.length === 0 ? [] : ['These inputs have been tried already:', fenced(lines.join('\n'), 'json')]),
    `Write ${count} new inputs on which a port is likely to differ from the original: boundaries, rare branches, ` +
      'errors that the driver reports, and places where the two languages disagree. Stay within what the spec allows.',
    `${FORM} "args" leaves out the program's name, and no shell reads it. For raw bytes, give "stdinBase64".`,
  ].join('\n\n');
}

export interface WrittenInputs {
  inputs: Input[];
  /** What the model said, for the attempt's folder. */
  reply: string;
}

/** The model sees the brief and its own earlier inputs, and nothing else. A reply without inputs gets one more try. */
export async function writeInputs(
  client: Client,
  { brief, count, earlier, signal }: { brief: string; count: number; earlier: Input[]; signal?: AbortSignal },
): Promise<WrittenInputs> {
  const prompt = request(brief, count, earlier);
  const ask = async (text: string): ReturnType<Conversation['ask']> => {
    const answer = await new Conversation({ system: SYSTEM }).ask(client, text, signal);
    // The coding agent has no part in this request, so a rejection is a fault of the set-up.
    if (answer.ending === 'rejected') throw new LastingError(`The testing agent's call was rejected: ${answer.cause}`);
    return answer;
  };
  const first = await ask(prompt);
  const replies = [first.text];
  if (first.ending === 'finished' && inputsIn(first.text).length === 0) {
    const again = `${prompt}\n\nYour last reply held no input that could be read. ${FORM}`;
    replies.push((await ask(again)).text);
  }
  return { inputs: inputsIn(replies.at(-1) ?? '').slice(0, count), reply: replies.join('\n\n') };
}
