import { join } from 'node:path';
import type { Execution } from '../images/sandbox/command.ts';
import type { Sandbox, Sandboxes } from '../images/sandboxes.ts';
import { LastingError } from '../specs/errors.ts';
import { readFolder } from '../specs/files/folder.ts';
import { libraryDigest } from '../specs/suite/read.ts';
import type { DriverTask, Input } from '../specs/suite/task.ts';
import { conditionsEnv, RECORDING } from './conditions.ts';
import { executeAll, type LoadedProgram } from './execute.ts';
import { ORACLE_FOLDER, putLibrary, resolvedPackages } from './sources/library.ts';
import { oracleRecipe, sourceOf } from './sources/registry.ts';

const COMPILER_MEMORY_MB = 2048;

/** A task's driver and library, in a container that starts on first use. */
export class Oracle {
  readonly sandboxes: Sandboxes;
  readonly task: DriverTask;
  #loaded?: Promise<LoadedProgram>;

  constructor(sandboxes: Sandboxes, task: DriverTask) {
    this.sandboxes = sandboxes;
    this.task = task;
  }

  /** The container, with the driver ready to run. */
  load(): Promise<LoadedProgram> {
    return (this.#loaded ??= this.#start());
  }

  /** Runs each input in a fresh process. */
  async run<I extends Input, T>(
    inputs: readonly I[],
    keep: (execution: Execution, input: I) => T,
    conditions = RECORDING,
  ): Promise<T[]> {
    if (inputs.length === 0) return [];
    const loaded = await this.load();
    const program = { ...loaded.program, env: { ...loaded.program.env, ...conditionsEnv(conditions) } };
    const openTwin = async (): Promise<Sandbox> => (await this.#start()).sandbox;
    return executeAll({ ...loaded, program, openTwin }, inputs, keep);
  }

  /** The versions of the library, its dependencies and the toolchain. */
  async resolved(): Promise<Record<string, string>> {
    return resolvedPackages((await this.load()).sandbox, sourceOf(this.task).toolchainPackages);
  }

  /** Ends the container. A later call starts another. */
  close(): void {
    this.#loaded?.then(
      ({ sandbox }) => sandbox.close(),
      () => undefined,
    );
    this.#loaded = undefined;
  }

  async #start(): Promise<LoadedProgram> {
    const { sandboxes, task } = this;
    const src = readFolder(join(task.library.folder, 'src'));
    if (libraryDigest(task.library, src) !== task.library.digest) {
      throw new LastingError(`${join(task.library.folder, 'src')} changed while the command was running`);
    }
    const sandbox = await sandboxes.open(oracleRecipe(task), {
      role: 'oracle',
      task: task.id,
      memoryMb: Math.max(task.limits.memoryMb, COMPILER_MEMORY_MB),
      folders: { '/tmp': { sizeMb: 512, executable: true }, [ORACLE_FOLDER]: { sizeMb: 1024, executable: true } },
    });
    try {
      const program = await sourceOf(task).build(await putLibrary(sandboxes, sandbox, task, src));
      return { sandbox, cpu: sandboxes.cpu, program, limits: task.limits };
    } catch (error) {
      sandbox.close();
      throw error;
    }
  }
}

/** Keeps a task's oracle for as long as the work lasts. */
export function withOracle<T>(
  sandboxes: Sandboxes,
  task: DriverTask,
  work: (oracle: Oracle) => Promise<T>,
): Promise<T> {
  const oracle = new Oracle(sandboxes, task);
  return work(oracle).finally(() => oracle.close());
}
