import type { Sandbox } from '../../../images/sandboxes.ts';
import { PORT_FOLDER, TASK_FOLDER } from '../../../specs/brief.ts';
import { SetupError } from '../../../specs/errors.ts';
import type { Attempt } from '../agent.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { type Launcher, launcherIn, launchFolders } from './launch.ts';
import { PROGRAM_PATH } from './program.ts';
import type { Scaffold } from './scaffold.ts';

/** A scaffold starts in `/tmp`, so a tool that takes the path as a relative one writes to the second folder. */
const FIND_PORT_FILE = `for file in ${PORT_FOLDER}/* /tmp/port/*; do if [ -e "$file" ]; then echo "$file"; break; fi; done`;

/** Throws if the scaffold's own tools wrote a port in its container, and none reached the workspace. */
async function requirePortInWorkspace(sandbox: Sandbox, workspace: Workspace): Promise<void> {
  const search = { argv: ['sh', '-c', FIND_PORT_FILE], limits: { wallSeconds: 10, stdoutBytes: 1000 } };
  // A user's image need not have a shell.
  const found = await sandbox.run(search).catch(() => undefined);
  const file = found?.stdout.toString().trim();
  if (!file || (await workspace.collect()).files.size > 0) return;
  throw new SetupError(
    `The agent wrote ${file} in its own container, where no port is collected, and wrote none in the workspace.`,
    'Add `runsIn: workspace` to its agent file, or have it write through the tools at PORTJUDGE_MCP_URL (docs/agents.md).',
  );
}

/** Opens a container of the scaffold's own, which lasts for the attempt. */
export async function launcherInContainer(scaffold: Scaffold, attempt: Attempt): Promise<Launcher> {
  const { sandboxes, task, workspace } = attempt;
  const { recipe, memoryMb, hasNpmPackages } = scaffold;
  // The supervisor starts programs with a fixed environment, and a user's image may rely on its own.
  const own = Object.entries(await sandboxes.environment(recipe)).filter(([variable]) => variable !== 'HOME');
  const env = { ...Object.fromEntries(own), ...scaffold.env };
  if (hasNpmPackages) env.PATH = `${env.PATH ?? '/usr/local/bin:/usr/bin:/bin'}:${PROGRAM_PATH}`;
  const folders = {
    ...launchFolders(scaffold),
    '/tmp': { sizeMb: 512, executable: true },
    // Scaffolds tell the model their own working folder, so an empty one has the name of the workspace's.
    [TASK_FOLDER]: { sizeMb: 16, writable: true },
  };
  const sandbox = await sandboxes.open(recipe, { role: 'scaffold', task: task.id, memoryMb, processes: 512, folders });
  attempt.onEnd(() => sandbox.close());
  const launcher = await launcherIn(sandbox, scaffold, { env });
  return (round) => async (endpoints, print) => {
    const code = await launcher(round)(endpoints, print);
    await requirePortInWorkspace(sandbox, workspace);
    return code;
  };
}
