import { finished } from 'node:stream/promises';
import type { Folder } from '../../../images/sandbox/container.ts';
import type { Sandbox } from '../../../images/sandboxes.ts';
import { HaltError, messageOf } from '../../../specs/errors.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import type { Round } from '../agent.ts';
import { killedOn } from '../killed-on.ts';
import type { Endpoints } from './endpoints.ts';
import { NPM_PACKAGES } from './program.ts';
import type { Launch } from './round.ts';
import { type Scaffold, SCAFFOLD_FOLDER } from './scaffold.ts';

const PROMPT_FOLDER = '/prompt';

/** The way to run a scaffold's program for one round. */
export type Launcher = (round: Round) => Launch;

/** The folders that `launcherIn` needs in a sandbox. */
export function launchFolders({ files }: Scaffold): Record<string, Folder> {
  const filesMb = [...files.values()].reduce((sum, data) => sum + data.length + 4096, 0) / 2 ** 20;
  return { [SCAFFOLD_FOLDER]: { sizeMb: filesMb + 1, executable: true }, [PROMPT_FOLDER]: { sizeMb: 32 } };
}

/** Puts a scaffold's files in the sandbox where it will run, and opens the relay to its endpoints there. */
export async function launcherIn(
  sandbox: Sandbox,
  { files, argv, hasNpmPackages }: Scaffold,
  { cwd, env }: { cwd?: string; env: Record<string, string> },
): Promise<Launcher> {
  let current: Endpoints | undefined;
  // With this link, the scaffold's own files can import its packages.
  const links = new Map(hasNpmPackages ? [['node_modules', NPM_PACKAGES]] : []);
  await sandbox.put(SCAFFOLD_FOLDER, files, { links, executable: true, asRoot: true });
  // The port stays the same for the attempt, and leads to the endpoints of the round that is being played.
  const port = await sandbox.listen(0, (connection) => {
    if (current === undefined) connection.destroy();
    else current.server.emit('connection', connection);
  });
  return (round) => async (endpoints, print) => {
    await sandbox.put(PROMPT_FOLDER, filesOf({ 'prompt.md': round.prompt }), { asRoot: true });
    const variables = {
      ...endpoints.environment(port),
      PORTJUDGE_PROMPT_FILE: `${PROMPT_FOLDER}/prompt.md`,
      PORTJUDGE_CONTINUE: round.isFirst ? '' : '1',
    };
    current = endpoints;
    const program = sandbox.spawn({ argv, cwd, env: { ...env, ...variables } });
    // Some programs wait for the end of their stdin before they start.
    program.stdin.end();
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
