import { C_ORACLE, PYTHON_ORACLE } from '../../../images/recipes/oracles.ts';
import { describeExit, succeeded } from '../../../images/sandbox/command.ts';
import type { Sandbox } from '../../../images/sandboxes.ts';
import { LastingError } from '../../../specs/errors.ts';
import type { DriverTask } from '../../../specs/suite/task.ts';
import { libraryRecipe, ORACLE_FOLDER } from '../library.ts';
import type { Source } from '../source.ts';
import { gcov } from './coverage.ts';
import { cForger } from './forge/forge.ts';
import { compiledFiles } from './gcc.ts';
import { cMutator } from './mutator.ts';

const BINARY = '/tmp/driver';

/** gcc tells C from C++ by a file's name, so one command serves both and any mix. */
function compileCommand({ driver, library }: DriverTask, sources: string[]): string[] {
  return [
    ...['gcc', '-O2', '-pthread', '-Isrc', '-Isrc/include', ...(library.flags ?? []), '-o', BINARY, driver.name],
    ...compiledFiles(sources),
    ...[...(library.link ?? []), 'stdc++', 'm'].map((name) => `-l${name}`),
  ];
}

async function compile(sandbox: Sandbox, argv: string[]): Promise<Buffer> {
  // A fixed epoch gives __DATE__ and __TIME__ the same value in every build.
  const env = { SOURCE_DATE_EPOCH: '0' };
  const gcc = await sandbox.run({ argv, env, cwd: ORACLE_FOLDER, limits: { cpuSeconds: 600, stderrBytes: 4096 } });
  if (!succeeded(gcc)) {
    throw new LastingError(`the driver does not compile (${describeExit(gcc)}):\n${gcc.stderr.toString().trim()}`);
  }
  return sandbox.expect({ argv: ['cat', BINARY], alone: true });
}

export const c: Source = {
  base: C_ORACLE,
  toolchainPackages: ['gcc-14', 'libc6', 'libstdc++6'],

  async build({ sandboxes, sandbox, task, sources }) {
    const argv = compileCommand(task, sources);
    const image = await sandboxes.image(libraryRecipe(C_ORACLE, task.library));
    const binary = await sandboxes.cache.obtain('drivers', [image.id, argv, task.driver, task.library.digest], () =>
      sandboxes.cpu.one(() => compile(sandbox, argv)),
    );
    await sandbox.put(ORACLE_FOLDER, new Map([['driver', binary]]), { executable: true, asRoot: true });
    return { argv: [`${ORACLE_FOLDER}/driver`] };
  },

  runInForks: undefined,
  coverage: gcov,
  mutator: cMutator,
  tierLines: { medium: 200, hard: 650 },
  generatorImage: () => PYTHON_ORACLE,
  forge: cForger,
};

/** The survey reads only C, so C++ shares everything but `forge`. */
export const cpp: Source = { ...c, forge: undefined };
