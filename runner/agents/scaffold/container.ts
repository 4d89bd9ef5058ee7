import { finished } from 'node:stream/promises';
import type { Sandbox, Sandboxes } from '../../../images/sandboxes.ts';
import { TASK_FOLDER } from '../../../specs/brief.ts';
import { digestOf } from '../../../specs/digest.ts';
import { HaltError, LastingError, messageOf } from '../../../specs/errors.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import type { Ending } from '../../../specs/results/attempt.ts';
import type { Agent, Round } from '../agent.ts';
import { killedOn } from '../killed-on.ts';
import type { Endpoints } from './endpoints.ts';
import { type Launch, serveRound } from './round.ts';
import { type Scaffold, SCAFFOLD_FOLDER } from './scaffold.ts';

const PROMPT_FOLDER = '/prompt';
const MAX_LOADING_MS = 10 * 60_000;

/** Puts a scaffold's files in its container, and gives the way to run its program there for one round. */
async function install(sandbox: Sandbox, { files, argv, env }: Scaffold): Promise<(round: Round) => Launch> {
  let current: Endpoints | undefined;
  await sandbox.put(SCAFFOLD_FOLDER, files, { executable: true, asRoot: true });
  // The port stays the same for the attempt, and leads to the endpoints of the round that is being played.
  const port = await sandbox.listen(0, (connection) => {
    if (current === undefined) connection.destroy();
    else current.server.emit('connection', connection);
  });
  return (round) => async (endpoints, print) => {
    await sandbox.put(PROMPT_FOLDER, filesOf({ 'prompt.md': round.prompt }), { asRoot: true });
    const variables = { ...endpoints.environment(port), PORTJUDGE_PROMPT_FILE: `${PROMPT_FOLDER}/prompt.md` };
    current = endpoints;
    const program = sandbox.spawn({ argv, env: { ...env, ...variables } });
    const printed = [program.stdout, program.stderr].map((stream) => finished(stream.on('data', print)));
    try {
      const [exit] = await killedOn(round.signal, () => program.kill(), Promise.all([program.exit, ...printed]));
      return exit.code;
    } catch (error) {
      if (sandbox.failure !== undefined) throw error;
      throw new HaltError(`The agent's command could not be run: ${messageOf(error)}`, 'Check its name and path.');
    } finally {
      current = undefined;
    }
  };
}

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
  return ending;
}

/** A scaffold that runs in a container of its own, which lasts for the attempt. */
export function scaffoldAgent(scaffold: Scaffold, { isBundled }: { isBundled: boolean }): Agent {
  const { name, version, recipe, memoryMb, files } = scaffold;
  const filesMb = [...files.values()].reduce((sum, data) => sum + data.length + 4096, 0) / 2 ** 20;
  const folders = {
    '/tmp': { sizeMb: 512, executable: true },
    [SCAFFOLD_FOLDER]: { sizeMb: filesMb + 1, executable: true },
    [PROMPT_FOLDER]: { sizeMb: 32 },
    // Scaffolds tell the model their own working folder, so an empty one has the name of the workspace's.
    [TASK_FOLDER]: { sizeMb: 16, writable: true },
  };
  return {
    name,
    version,
    recipe,
    settings: { scaffold: { version, digest: digestOf(scaffold) } },
    async prepare(sandboxes) {
      await sandboxes.image(recipe).catch((error: unknown) => {
        if (!(error instanceof LastingError)) throw error;
        throw new HaltError(error.message, `Check the packages of ${name}, and that this machine reaches their index.`);
      });
    },
    async start(attempt) {
      const { sandboxes, task, workspace } = attempt;
      // The supervisor starts programs with a fixed environment, and a user's image may rely on its own.
      const own = Object.entries(await sandboxes.environment(recipe)).filter(([variable]) => variable !== 'HOME');
      const sandbox = await sandboxes.open(recipe, {
        role: 'scaffold',
        task: task.id,
        memoryMb,
        processes: 512,
        folders,
      });
      attempt.onEnd(() => sandbox.close());
      const launch = await install(sandbox, { ...scaffold, env: { ...Object.fromEntries(own), ...scaffold.env } });
      const serve = (round: Round, onFirstContact?: () => void): Promise<Ending> =>
        serveRound(workspace, round, launch(round), onFirstContact);
      return isBundled ? (round) => afterLoading(sandboxes, round, serve) : serve;
    },
  };
}
