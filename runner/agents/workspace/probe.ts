import { describeExit, type Execution } from '../../../images/sandbox/command.ts';
import { oracleOf, type VisibleTask } from '../../judge/prepare.ts';
import type { CallbackAnswer } from './callback.ts';
import type { Workspace } from './workspace.ts';

const EXIT_REFUSED = 125;

/** Linux starts no program with a longer argument. The whole list is held to it, which is well within its own limit. */
const MAX_ARGUMENT_BYTES = 2 ** 17 - 1;

function refusal(message: string): CallbackAnswer {
  return { code: EXIT_REFUSED, stdout: Buffer.alloc(0), stderr: Buffer.from(`oracle: ${message}\n`) };
}

/** The agent gets only the last line of stderr, because a traceback quotes the library's source. */
function answerOf(execution: Execution): CallbackAnswer {
  const { code, stdout, stderr, stoppedBy } = execution;
  if (stoppedBy !== undefined) return refusal(`the original passed its ${describeExit(execution)}`);
  const last = stderr.toString().trimEnd().split('\n').at(-1) ?? '';
  return { code, stdout, stderr: Buffer.from(last === '' ? '' : `${last}\n`) };
}

/** What the agent is told, after the brief. */
export function probeNotice(limit: number): string {
  const times = limit === Infinity ? 'as often as you like' : `at most ${limit} times in all`;
  return `The command \`oracle ARGS…\` runs the original on your arguments and stdin. You may call it ${times}.`;
}

/** Gives the workspace the command `oracle`. `take` counts a call, and says whether the limit allows it. */
export function offerProbes(
  workspace: Workspace,
  prepared: VisibleTask,
  limit: number,
  take: () => boolean,
): Promise<void> {
  return workspace.offer('oracle', { readsStdin: true }, async (input) => {
    if (Buffer.byteLength(input.args.join('\0')) > MAX_ARGUMENT_BYTES) return refusal('the arguments are too long');
    if (!take()) return refusal(`all ${limit} calls are used`);
    const [answer] = await oracleOf(prepared).run([input], answerOf);
    return answer ?? refusal('no answer');
  });
}
