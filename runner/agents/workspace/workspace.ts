import type { Duplex } from 'node:stream';
import pLimit from 'p-limit';
import type { Recipe } from '../../../images/recipes/recipe.ts';
import type { Folder } from '../../../images/sandbox/container.ts';
import type { Sandbox, Sandboxes } from '../../../images/sandboxes.ts';
import { PORT_FOLDER, TASK_FOLDER } from '../../../specs/brief.ts';
import { type Files, filesOf } from '../../../specs/files/folder.ts';
import { type Port, portDigest } from '../../../specs/port.ts';
import type { VisibleTask } from '../../judge/prepare.ts';
import type { Clock } from '../clock.ts';
import { type CallbackHandler, callbackScript, serveCallback } from './callback.ts';
import { COMMANDS_FOLDER, Shell } from './shell.ts';
import { Terminal } from './terminal.ts';

/** Each open call of a command such as `check` takes the runner's memory. One more than this exits with 125. */
const MAX_OPEN_CALLS = 16;

const SANDBOX = {
  role: 'workspace',
  memoryMb: 2048,
  processes: 512,
  folders: {
    '/tmp': { sizeMb: 512, executable: true },
    [TASK_FOLDER]: { sizeMb: 512, writable: true, executable: true },
    [COMMANDS_FOLDER]: { sizeMb: 16, executable: true },
  },
};

/** What an agent whose program runs in the workspace needs there, beyond what every agent gets. */
export interface WorkspaceNeeds {
  /** The target's workspace image with the program added. */
  recipe(plain: Recipe): Recipe;
  memoryMb: number;
  processes: number;
  folders: Record<string, Folder>;
}

/** The container that an agent works in. It gets the brief and nothing else of the task. */
export class Workspace {
  readonly sandbox: Sandbox;
  readonly shell: Shell;
  readonly terminal: Terminal;
  /** The clock of the round that is being played. It stands still while a command of ours waits for a core. */
  clock?: Clock;
  readonly #sandboxes: Sandboxes;
  #fault?: Error;

  private constructor(sandboxes: Sandboxes, sandbox: Sandbox, commandTimeout: number) {
    this.#sandboxes = sandboxes;
    this.sandbox = sandbox;
    this.shell = new Shell(sandbox, commandTimeout);
    this.terminal = new Terminal(sandbox, commandTimeout);
  }

  static async open(
    sandboxes: Sandboxes,
    prepared: VisibleTask,
    commandTimeout: number,
    needs?: WorkspaceNeeds,
  ): Promise<Workspace> {
    const sandbox = await sandboxes.open(needs?.recipe(prepared.workspace) ?? prepared.workspace, {
      ...SANDBOX,
      task: prepared.task.id,
      memoryMb: SANDBOX.memoryMb + (needs?.memoryMb ?? 0),
      processes: SANDBOX.processes + (needs?.processes ?? 0),
      folders: { ...SANDBOX.folders, ...needs?.folders },
    });
    const workspace = new Workspace(sandboxes, sandbox, commandTimeout);
    try {
      await Promise.all([
        workspace.write(prepared.brief.files),
        sandbox.expect({ argv: ['mkdir', '-p', PORT_FOLDER] }),
        workspace.offer('check', { readsStdin: false }, async () => {
          // Pausing the agent's programs would suspend the job on its terminal, and with it this very command.
          const { passed, text } = await prepared.check(await sandbox.take(PORT_FOLDER, { isQuiet: true }));
          return { code: passed ? 0 : 1, stdout: Buffer.from(text), stderr: Buffer.alloc(0) };
        }),
      ]);
      return workspace;
    } catch (error) {
      workspace.close();
      throw error;
    }
  }

  /** Writes files below `/task`, as the agent's own. */
  write(files: Files): Promise<void> {
    return this.sandbox.put(TASK_FOLDER, files);
  }

  /** Adds a command that the agent can run, and that the host answers. Calls are answered one at a time. */
  async offer(name: string, { readsStdin }: { readsStdin: boolean }, handler: CallbackHandler): Promise<void> {
    const inTurn = pLimit(1);
    const answer: CallbackHandler = (input) =>
      inTurn(() => this.#sandboxes.cpu.reportingWaits(this.#pauseClocks, () => handler(input))).catch(
        (error: Error) => {
          throw (this.#fault ??= error);
        },
      );
    let open = 0;
    const port = await this.sandbox.listen(0, (connection: Duplex) => {
      if (open === MAX_OPEN_CALLS) return void connection.destroy();
      open++;
      void serveCallback(connection, answer).finally(() => open--);
    });
    const script = callbackScript(port, readsStdin);
    await this.sandbox.put(COMMANDS_FOLDER, filesOf({ [name]: script }), { executable: true, asRoot: true });
  }

  /** The port as it stands. Rejects if a command of ours failed the agent, since its work was then not a fair try. */
  async collect(): Promise<Port> {
    if (this.#fault) throw this.#fault;
    // A terminal does not survive the pause in which the port is read, so the next round gets a new one.
    this.terminal.reset();
    return this.sandbox.take(PORT_FOLDER);
  }

  /** The port as it stands, read without disturbing the agent. It is `undefined` if it cannot be read just now. */
  glance(): Promise<Port | undefined> {
    return this.sandbox.take(PORT_FOLDER, { isQuiet: true }).catch(() => undefined);
  }

  /** Makes the port's folder hold this port, unless it does already. */
  async restore(port: Port): Promise<void> {
    if (portDigest(await this.collect()) === portDigest(port)) return;
    const clear = 'chmod u+rwx /task; chmod -R u+rwx "$0"; rm -rf "$0"; mkdir "$0"';
    await this.sandbox.expect({ argv: ['sh', '-c', clear, PORT_FOLDER] });
    await this.sandbox.put(PORT_FOLDER, port.files, { links: port.links });
  }

  close(): void {
    this.sandbox.close();
  }

  readonly #pauseClocks = (): (() => void) => {
    const [resumeAgent, resumeCommands] = [this.clock?.pause(), this.sandbox.pauseClocks()];
    return () => {
      resumeAgent?.(0);
      resumeCommands();
    };
  };
}
