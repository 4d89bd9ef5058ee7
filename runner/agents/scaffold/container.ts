import { finished } from 'node:stream/promises';
import type { Sandbox, Sandboxes } from '../../../images/sandboxes.ts';
import { type Scaffold, SCAFFOLD_FOLDER } from './scaffold.ts';
import { TASK_FOLDER } from '../../../specs/brief.ts';
import { digestOf } from '../../../specs/digest.ts';
import { HaltError, LastingError, messageOf } from '../../../specs/errors.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import type { Ending } from '../../../specs/results/attempt.ts';
import type { Assignment } from '../agent.ts';
import type { Harness, Stint, Worker } from '../session/harness.ts';
import { killedOn } from '../session/killed-on.ts';
import type { Endpoints } from './endpoints.ts';
import { loadThenServe } from './loading.ts';
import { endingOf, type Finish, type Launch, serveRound } from './round.ts';

const PROMPT_FOLDER = '/prompt';

/** The supervisor starts programs with a fixed environment, and a user's image may rely on its own. */
async function imageEnvironment(sandboxes: Sandboxes, { recipe }: Scaffold): Promise<Record<string, string>> {
  const entries = Object.entries(await sandboxes.environment(recipe));
  return Object.fromEntries(entries.filter(([name]) => name !== 'HOME'));
}

/** A scaffold's container, which lasts for the attempt. Its one port leads to the current round's endpoints. */
class ScaffoldWorker implements Worker {
  readonly #scaffold: Scaffold;
  readonly #isBundled: boolean;
  readonly #assignment: Assignment;
  readonly #sandbox: Sandbox;
  #port = 0;
  #endpoints?: Endpoints;

  constructor(scaffold: Scaffold, isBundled: boolean, assignment: Assignment, sandbox: Sandbox) {
    this.#scaffold = scaffold;
    this.#isBundled = isBundled;
    this.#assignment = assignment;
    this.#sandbox = sandbox;
  }

  async setUp(): Promise<void> {
    await this.#sandbox.put(SCAFFOLD_FOLDER, this.#scaffold.files, { executable: true, asRoot: true });
    this.#port = await this.#sandbox.listen(0, (connection) => {
      if (this.#endpoints === undefined) connection.destroy();
      else this.#endpoints.server.emit('connection', connection);
    });
  }

  async work(stint: Stint): Promise<Ending> {
    const serve = (given: Stint, onFirstContact?: () => void): Promise<Finish> =>
      serveRound(this.#assignment, given, (launch) => this.#run(given, launch), onFirstContact);
    if (!this.#isBundled) return endingOf(await serve(stint));
    const finish = await loadThenServe(this.#assignment.sandboxes, stint, serve);
    if (finish.madeContact) return endingOf(finish);
    throw new Error(`${this.#scaffold.name} did not start (exit ${finish.code}): ${finish.lastWords}`);
  }

  close(): void {
    this.#sandbox.close();
  }

  async #run({ prompt, facts, signal }: Stint, { endpoints, print }: Launch): Promise<number> {
    const { argv, env } = this.#scaffold;
    await this.#sandbox.put(PROMPT_FOLDER, filesOf({ 'prompt.md': prompt }), { asRoot: true });
    const variables = {
      ...facts,
      ...endpoints.environment(this.#port),
      PORTJUDGE_PROMPT_FILE: `${PROMPT_FOLDER}/prompt.md`,
    };
    this.#endpoints = endpoints;
    const program = this.#sandbox.spawn({ argv, env: { ...env, ...variables } });
    const printed = [program.stdout, program.stderr].map((stream) => finished(stream.on('data', print)));
    try {
      const [exit] = await killedOn(signal, () => program.kill(), Promise.all([program.exit, ...printed]));
      return exit.code;
    } catch (error) {
      if (this.#sandbox.failure !== undefined) throw error;
      throw new HaltError(`The agent's command could not be run: ${messageOf(error)}`, 'Check its name and path.');
    } finally {
      this.#endpoints = undefined;
    }
  }
}

export function containerHarness(scaffold: Scaffold, { isBundled }: { isBundled: boolean }): Harness {
  const { name, version, recipe, memoryMb, files } = scaffold;
  const filesMb = [...files.values()].reduce((sum, data) => sum + data.length + 4096, 0) / 2 ** 20;
  const folders = {
    '/tmp': { sizeMb: 512, executable: true },
    [SCAFFOLD_FOLDER]: { sizeMb: filesMb + 1, executable: true },
    [PROMPT_FOLDER]: { sizeMb: 32 },
    // Empty. Scaffolds tell the model their own working folder, so it must have the workspace's name.
    [TASK_FOLDER]: { sizeMb: 16, writable: true },
  };
  return {
    name,
    version,
    recipe,
    identity: { scaffold: { version, digest: digestOf(scaffold) } },
    async prepare(sandboxes) {
      await sandboxes.image(recipe).catch((error: unknown) => {
        if (!(error instanceof LastingError)) throw error;
        throw new HaltError(error.message, `Check the packages of ${name}, and that this machine reaches their index.`);
      });
    },
    async start(assignment) {
      const env = { ...(await imageEnvironment(assignment.sandboxes, scaffold)), ...scaffold.env };
      const sandbox = await assignment.sandboxes.open(recipe, { role: 'scaffold', memoryMb, processes: 512, folders });
      const worker = new ScaffoldWorker({ ...scaffold, env }, isBundled, assignment, sandbox);
      try {
        await worker.setUp();
        return worker;
      } catch (error) {
        worker.close();
        throw error;
      }
    },
  };
}
