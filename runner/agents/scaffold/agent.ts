import type { Sandboxes } from '../../../images/sandboxes.ts';
import { digestOf } from '../../../specs/digest.ts';
import { HaltError, InputError, LastingError, SetupError } from '../../../specs/errors.ts';
import type { Ending } from '../../../specs/results/attempt.ts';
import type { Agent, Round } from '../agent.ts';
import { launcherInContainer } from './container.ts';
import { launcherInWorkspace, workspaceNeeds } from './in-workspace.ts';
import { serveRound } from './round.ts';
import type { Scaffold } from './scaffold.ts';

const MAX_LOADING_MS = 10 * 60_000;

/**
 * Until its first call, a bundled scaffold is only loading its own code. That takes a core, as a build does, and the
 * time is not the model's, so the agent's clock stands still.
 */
async function afterLoading(
  { cpu }: Sandboxes,
  round: Round,
  serve: (round: Round, onFirstContact: () => void) => Promise<Ending>,
): Promise<Ending> {
  const resumeClock = round.clock.pause();
  const tooSlow = new AbortController();
  const { ending } = await cpu.one(async () => {
    let onContact!: () => void;
    const contact = new Promise<void>((resolve) => (onContact = resolve));
    const timer = setTimeout(() => tooSlow.abort(), MAX_LOADING_MS);
    const ending = serve({ ...round, signal: AbortSignal.any([round.signal, tooSlow.signal]) }, onContact);
    await Promise.race([contact, ending]).finally(() => clearTimeout(timer));
    return { ending };
  });
  resumeClock(0);
  if (tooSlow.signal.aborted) {
    await ending;
    const cause = `The agent called no tool and no model in its first ${MAX_LOADING_MS / 60_000} minutes.`;
    throw new SetupError(cause, 'Read its agent.log. This version may be waiting for input or for the network.');
  }
  return ending;
}

/** An agent in the workspace is scored as it ships, so its requests keep all their fields. */
function inWorkspace(scaffold: Scaffold): Partial<Agent> {
  const { name, protocols } = scaffold;
  return {
    model: { protocols, freedom: 'all-fields', isOptional: protocols === undefined },
    workspace: workspaceNeeds(scaffold),
    accept({ kind, id }) {
      if (kind === 'port') return;
      // Each module of a library has a workspace image of its own, and each would need a copy of the program.
      throw new InputError(
        `--agent ${name} runs in the workspace, and so takes only port tasks. ${id} is a function task`,
      );
    },
  };
}

/** The agent that runs a scaffold's program once for each round. */
export function scaffoldAgent(scaffold: Scaffold, { isBundled }: { isBundled: boolean }): Agent {
  const { name, version, recipe, protocols, isInWorkspace } = scaffold;
  return {
    name,
    version,
    recipe,
    settings: { scaffold: { version, digest: digestOf(scaffold) } },
    ...(isInWorkspace ? inWorkspace(scaffold) : protocols && { model: { protocols } }),
    async prepare(sandboxes) {
      await sandboxes.image(recipe).catch((error: unknown) => {
        if (!(error instanceof LastingError)) throw error;
        throw new HaltError(error.message, `Check the packages of ${name}, and that this machine reaches their index.`);
      });
    },
    async start(attempt) {
      const launcher = await (isInWorkspace ? launcherInWorkspace : launcherInContainer)(scaffold, attempt);
      const serve = (round: Round, onFirstContact?: () => void): Promise<Ending> =>
        serveRound(attempt.workspace, round, launcher(round), onFirstContact);
      return isBundled ? (round) => afterLoading(attempt.sandboxes, round, serve) : serve;
    },
  };
}
