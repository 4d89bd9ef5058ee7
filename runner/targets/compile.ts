import type { Recipe } from '../../images/recipes/recipe.ts';
import { type Command, describeExit, type Execution, succeeded } from '../../images/sandbox/command.ts';
import type { Sandbox, Sandboxes } from '../../images/sandboxes.ts';
import { packBlob, unpackBlob } from '../../specs/files/blob.ts';
import { EMPTY_PORT, type Port, portDigest } from '../../specs/port.ts';
import { PORT_ROOT } from './graph.ts';
import type { Build } from './target.ts';

const BINARY = 'main';

/** Where the judge's container holds a compiled port. */
export const COMPILED_PROGRAM = `${PORT_ROOT}/${BINARY}`;

export const BUILD_LIMITS = { cpuSeconds: 60, wallSeconds: 180, memoryMb: 2048, binaryMb: 128 };

const LOG_BYTES = 8 * 2 ** 20;

/** One run of a compiler in the port's folder. */
export interface Compilation {
  image: Recipe;
  argv: string[];
  task: string;
  /** Reads the compiler's output. `executable` is where the program lies if the build succeeded. */
  readOutput(execution: Execution): { log: string; diagnostics: string; executable: string };
}

/** A build that a limit ended says nothing lasting about the port's source, so it is not cached. */
class StoppedBuild extends Error {
  readonly build: Build;

  constructor(build: Build) {
    super(build.log);
    this.build = build;
  }
}

export function compileCommand(argv: string[], { cpuSeconds, wallSeconds, memoryMb } = BUILD_LIMITS): Command {
  const limits = { cpuSeconds, wallSeconds, memoryMb, stdoutBytes: 8 * LOG_BYTES, stderrBytes: LOG_BYTES };
  return { argv, cwd: PORT_ROOT, limits };
}

/** Gives what the cache holds for a build: a blob of the messages, and of the program if there is one. */
async function runCompiler(
  sandbox: Sandbox,
  port: Port,
  command: Command,
  compilation: Compilation,
  { cpu }: Sandboxes,
): Promise<Buffer> {
  // The files are not root's, because a build tool may write beside its manifest.
  await sandbox.put(PORT_ROOT, port.files, { links: port.links });
  const execution = await cpu.one(() => sandbox.run(command));
  const { log, diagnostics, executable } = compilation.readOutput(execution);
  if (execution.stoppedBy !== undefined || execution.signal !== undefined) {
    throw new StoppedBuild({ log: `${log}error: the build was stopped: ${describeExit(execution)}\n`, diagnostics });
  }
  const withHead = (note: string, ...binary: Buffer[]): Buffer => packBlob({ log: log + note, diagnostics }, binary);
  if (!succeeded(execution)) return withHead('');
  const binary = await sandbox.run({
    argv: ['cat', executable],
    limits: { stdoutBytes: BUILD_LIMITS.binaryMb * 2 ** 20 },
  });
  if (binary.stoppedBy === 'output') return withHead(`error: the program is larger than ${BUILD_LIMITS.binaryMb} MB\n`);
  const isProgram = succeeded(binary) && binary.stdout.toString('latin1', 0, 4) === '\x7fELF';
  return isProgram ? withHead('', binary.stdout) : withHead('error: the build made no program\n');
}

/** Builds offline and from source. Identical ports are built once. */
export async function compile(
  port: Port,
  compilation: Compilation,
  sandboxes: Sandboxes,
  limits = BUILD_LIMITS,
): Promise<Build> {
  const command = compileCommand(compilation.argv, limits);
  const options = {
    role: 'build',
    task: compilation.task,
    memoryMb: limits.memoryMb,
    folders: { '/tmp': { sizeMb: 1024 }, [PORT_ROOT]: { sizeMb: 96, writable: true } },
  };
  try {
    const dependsOn = [(await sandboxes.image(compilation.image)).id, command, portDigest(port)];
    const bytes = await sandboxes.cache.obtain('builds', dependsOn, () =>
      sandboxes.use(compilation.image, options, (sandbox) =>
        runCompiler(sandbox, port, command, compilation, sandboxes),
      ),
    );
    const { header: build, parts } = unpackBlob<Build>(bytes);
    return parts[0] ? { ...build, product: { ...EMPTY_PORT, files: new Map([[BINARY, parts[0]]]) } } : build;
  } catch (error) {
    if (error instanceof StoppedBuild) return error.build;
    throw error;
  }
}
