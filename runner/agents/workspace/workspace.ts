import type { Duplex } from 'node:stream';
import type { Command } from '../../../images/sandbox/command.ts';
import type { Sandbox, Sandboxes } from '../../../images/sandboxes.ts';
import { PORT_FOLDER, TASK_FOLDER } from '../../../specs/brief.ts';
import { type Files, filesOf } from '../../../specs/files/folder.ts';
import type { Port } from '../../../specs/port.ts';
import type { VisibleTask } from '../../judge/prepare.ts';
import { type CallbackHandler, callbackScript, serveCallback } from './callback.ts';

/** First on the agent's PATH, and read-only to it. */
export const COMMANDS_FOLDER = '/opt/commands';

/** How to start anything that the agent runs: add `argv`. */
export const IN_WORKSPACE: Pick<Command, 'cwd' | 'env'> = {
  cwd: TASK_FOLDER,
  env: { PATH: `${COMMANDS_FOLDER}:/usr/local/bin:/usr/bin:/bin`, USER: 'agent', TERM: 'dumb', PAGER: 'cat' },
};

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

/** The container that an agent works in. It gets the brief and nothing else of the task. */
export class Workspace {
  readonly sandbox: Sandbox;
  #fault?: Error;

  private constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
  }

  /** `port` is what to start from, when an attempt is resumed. */
  static async open(sandboxes: Sandboxes, prepared: VisibleTask, port?: Port): Promise<Workspace> {
    const workspace = new Workspace(await sandboxes.open(prepared.workspace, SANDBOX));
    const { sandbox } = workspace;
    try {
      await Promise.all([
        workspace.write(prepared.brief.files),
        sandbox.expect({ argv: ['mkdir', '-p', PORT_FOLDER] }),
        workspace.offer('check', { readsStdin: false }, async () => {
          const { passed, text } = await prepared.check(await workspace.collect());
          return { code: passed ? 0 : 1, stdout: Buffer.from(text), stderr: Buffer.alloc(0) };
        }),
      ]);
      if (port) await sandbox.put(PORT_FOLDER, port.files, { links: port.links });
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
    let queue = Promise.resolve();
    const onConnection = (connection: Duplex): void => {
      const inTurn: CallbackHandler = (input) => {
        const answer = queue.then(() => handler(input));
        queue = answer.then(
          () => undefined,
          (error: Error) => void (this.#fault ??= error),
        );
        return answer;
      };
      void serveCallback(connection, inTurn);
    };
    const script = callbackScript(await this.sandbox.listen(0, onConnection), readsStdin);
    await this.sandbox.put(COMMANDS_FOLDER, filesOf({ [name]: script }), { executable: true, asRoot: true });
  }

  /** The port as it stands. Rejects if a command of ours failed the agent, since its work was then not a fair try. */
  async collect(): Promise<Port> {
    if (this.#fault) throw this.#fault;
    return this.sandbox.take(PORT_FOLDER);
  }

  close(): void {
    this.sandbox.close();
  }
}
