import { RUST_BUILD } from '../images.ts';
import { type Command, describeExit, type Execution, succeeded } from '../../../images/sandbox/command.ts';
import type { Sandbox, Sandboxes } from '../../../images/sandboxes.ts';
import { EMPTY_PORT, type Port, portDigest } from '../../../specs/port.ts';
import { type RustLayout, rustLayout } from './layout.ts';
import { stringOf, type Table, tableOf } from '../table.ts';
import type { Build } from '../target.ts';

export const RUST_BINARY = 'main';

export const BUILD_LIMITS = { cpuSeconds: 60, wallSeconds: 180, memoryMb: 2048, binaryMb: 128 };

const SOURCE_FOLDER = '/port';
const RUSTC_OUTPUT = '/tmp/main';
const LOG_BYTES = 8 * 2 ** 20;

/** A build that a limit ended says nothing lasting about the port's source, so it is not cached. */
class StoppedBuild extends Error {
  readonly build: Build;

  constructor(build: Build) {
    super(build.log);
    this.build = build;
  }
}

export function compileCommand(layout: RustLayout, { cpuSeconds, wallSeconds, memoryMb } = BUILD_LIMITS): Command {
  const rustc = [
    'rustc',
    '--edition=2021',
    '-O',
    '-Cstrip=symbols',
    '--crate-name=main',
    '--error-format=json',
    '-o',
    RUSTC_OUTPUT,
  ];
  const cargo = ['cargo', 'build', '--release', '--offline', '--message-format=json', '--target-dir=/tmp/target'];
  // Cargo refuses any other name itself, and it might not even pass as an argument.
  const isNamed = (bin = ''): boolean => /^[^\0]{1,255}$/.test(bin);
  const argv =
    layout.tool === 'rustc'
      ? [...rustc, '--', layout.root]
      : [...cargo, ...(isNamed(layout.bin) ? [`--bin=${layout.bin}`] : [])];
  const limits = { cpuSeconds, wallSeconds, memoryMb, stdoutBytes: 8 * LOG_BYTES, stderrBytes: LOG_BYTES };
  return { argv, cwd: SOURCE_FOLDER, limits };
}

function parseLine(line: string): Table {
  try {
    return line.startsWith('{') ? tableOf(JSON.parse(line)) : { rendered: `${line}\n` };
  } catch {
    // The last line of a log that was cut.
    return {};
  }
}

function readMessages({ stdout, stderr }: Execution): Build & { executable?: string } {
  const diagnostics = `${stdout.toString()}\n${stderr.toString()}`.trim();
  const lines = diagnostics.split('\n').filter(Boolean).map(parseLine);
  // Cargo quotes the manifest on stderr, where a port can thus forge a line of any shape.
  const log = lines.map(({ rendered, message }) => stringOf(rendered ?? tableOf(message).rendered) ?? '').join('');
  const artifacts = stdout.toString().split('\n').map(parseLine);
  return { log, diagnostics, executable: stringOf(artifacts.findLast((line) => line.executable)?.executable) };
}

async function compile(sandbox: Sandbox, port: Port, command: Command, { cpu }: Sandboxes): Promise<Buffer> {
  // Not root's, because Cargo writes Cargo.lock beside the manifest.
  await sandbox.put(SOURCE_FOLDER, port.files, { links: port.links });
  let execution = await cpu.one(() => sandbox.run(command));
  if (execution.stoppedBy === 'wall-time') execution = await cpu.all(() => sandbox.run(command));
  const { log, diagnostics, executable = RUSTC_OUTPUT } = readMessages(execution);
  if (execution.stoppedBy !== undefined || execution.signal !== undefined) {
    throw new StoppedBuild({ log: `${log}error: the build was stopped: ${describeExit(execution)}\n`, diagnostics });
  }
  const withHead = (note: string, binary: Buffer = Buffer.alloc(0)): Buffer =>
    Buffer.concat([Buffer.from(`${JSON.stringify({ log: log + note, diagnostics })}\n`), binary]);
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
export async function buildRust(port: Port, sandboxes: Sandboxes, limits = BUILD_LIMITS): Promise<Build> {
  const command = compileCommand(rustLayout(port) ?? { tool: 'cargo' }, limits);
  const options = {
    role: 'build',
    memoryMb: limits.memoryMb,
    folders: { '/tmp': { sizeMb: 1024 }, [SOURCE_FOLDER]: { sizeMb: 96, writable: true } },
  };
  try {
    const dependsOn = [(await sandboxes.image(RUST_BUILD)).id, command, portDigest(port)];
    const bytes = await sandboxes.cache.obtain('builds', dependsOn, () =>
      sandboxes.use(RUST_BUILD, options, (sandbox) => compile(sandbox, port, command, sandboxes)),
    );
    const split = bytes.indexOf('\n') + 1;
    const build = JSON.parse(bytes.toString('utf8', 0, split)) as Build;
    if (split === bytes.length) return build;
    return { ...build, product: { ...EMPTY_PORT, files: new Map([[RUST_BINARY, bytes.subarray(split)]]) } };
  } catch (error) {
    if (error instanceof StoppedBuild) return error.build;
    throw error;
  }
}
