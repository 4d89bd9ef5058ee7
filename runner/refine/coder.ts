import type { Files } from '../../specs/files/folder.ts';
import type { Port } from '../../specs/port.ts';
import type { Assignment, Session, Turn, WorkingAgent } from '../agents/agent.ts';
import { Workspace } from '../agents/workspace/workspace.ts';

/** The coding agent in its workspace. Both start with the first turn, since a resumed attempt may need none. */
export class Coder {
  readonly #agent: WorkingAgent;
  readonly #assignment: Omit<Assignment, 'workspace'>;
  readonly #savedPort?: Port;
  #workspace?: Workspace;
  #session?: Session;

  constructor(agent: WorkingAgent, assignment: Omit<Assignment, 'workspace'>, savedPort?: Port) {
    this.#agent = agent;
    this.#assignment = assignment;
    this.#savedPort = savedPort;
  }

  /** `handouts` go into the task's folder first. */
  async work(prompt: string, round: number, handouts: Files): Promise<Turn & { port: Port }> {
    const { sandboxes, prepared } = this.#assignment;
    const workspace = (this.#workspace ??= await Workspace.open(sandboxes, prepared, this.#savedPort));
    this.#session ??= await this.#agent.start({ ...this.#assignment, workspace });
    // An agent can fill its disk or put a folder in the way, and that must not turn its failure into an `error`.
    // The prompt holds the feedback anyway, and a dead container shows in the next step.
    if (handouts.size > 0) await workspace.write(handouts).catch(() => undefined);
    return { ...(await this.#session.work(prompt, round)), port: await workspace.collect() };
  }

  async close(): Promise<void> {
    try {
      await this.#session?.close();
    } finally {
      this.#workspace?.close();
    }
  }
}
