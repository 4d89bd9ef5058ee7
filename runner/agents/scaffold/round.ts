import { HaltError, SetupError } from '../../../specs/errors.ts';
import type { Ending } from '../../../specs/results/attempt.ts';
import type { Round } from '../agent.ts';
import { workspaceTools } from '../workspace/mcp.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { Endpoints } from './endpoints.ts';

/** With this exit code a scaffold says that it gave up. */
const EXIT_STUCK = 86;

/** A shell exits with one of these when it cannot find or run a program. */
const EXIT_NOT_RUN = [126, 127];

/** Runs a scaffold's program for one round, and gives its exit code. */
export type Launch = (endpoints: Endpoints, print: (bytes: Buffer) => void) => Promise<number>;

/** Serves the tools and the gateway for as long as a scaffold's program runs, and reads the ending from its exit. */
export async function serveRound(
  workspace: Workspace,
  round: Round,
  launch: Launch,
  onFirstContact?: () => void,
): Promise<Ending> {
  let hasMadeContact = false;
  let lastWords = '';
  const endpoints = new Endpoints(round, {
    tools: (signal) => workspaceTools(workspace, signal),
    requireWorkspace() {
      if (workspace.sandbox.failure) throw workspace.sandbox.failure;
    },
    onContact() {
      if (!hasMadeContact) onFirstContact?.();
      hasMadeContact = true;
    },
  });
  const print = (bytes: Buffer): void => {
    lastWords = (lastWords + bytes.toString()).slice(-2000);
    round.log(bytes);
  };
  const code = await launch(endpoints, print).finally(() => endpoints.close());
  if (code === 0 || code === EXIT_STUCK) return code === 0 ? 'finished' : 'stuck';
  if (hasMadeContact || !round.isFirst || round.signal.aborted) return 'crashed';
  // A program in the workspace can write a port with tools of its own.
  if ((await workspace.collect()).files.size > 0) return 'crashed';
  // A program that fails before it has called a tool or the model would score zero on every task.
  const said = `(exit ${code}): ${lastWords.trim()}`;
  if (EXIT_NOT_RUN.includes(code)) {
    throw new HaltError(`The agent's command could not be run ${said}`, 'Check its name and path.');
  }
  throw new SetupError(
    `The agent's command failed before it called a tool or the model ${said}`,
    'Check the command, its packages and the addresses that it uses (docs/agents.md).',
  );
}
