import type { Duplex } from 'node:stream';
import type Docker from 'dockerode';
import type { Files } from '../../specs/files/folder.ts';
import { IGNORED_FOLDERS, type Port, PORT_LIMITS, refusedPort } from '../../specs/port.ts';
import type { Engine } from '../engine/connect.ts';
import { createContainer, removeContainer, startAttached } from '../engine/containers.ts';
import { SUPERVISOR_PATH } from '../recipes/supervisor.ts';
import type { PutOptions, Sandbox } from '../sandboxes.ts';
import { MAX_ARCHIVE_BYTES, readPortArchive } from './archive.ts';
import { type Command, describeExit, type Execution, succeeded } from './command.ts';
import { containerOptions, type SandboxOptions } from './container.ts';
import { encodeNumbers, FRAME } from './frames.ts';
import { Link } from './link.ts';
import { listenOn, runOn, type SandboxProcess, spawnOn } from './process.ts';

const COMMAND_NOT_FOUND = 127;

function packEntry(mode: number, path: string, content: Buffer): Buffer[] {
  return [encodeNumbers(mode, Buffer.byteLength(path), content.length), Buffer.from(path), content];
}

/** A sandbox that is a container whose first process is our supervisor. */
export class ContainerSandbox implements Sandbox {
  readonly #link: Link;
  readonly #container: Docker.Container;
  readonly #onClose: (removal: Promise<void>) => void;
  #isClosed = false;
  #clockPauses = 0;

  private constructor(link: Link, container: Docker.Container, onClose: (removal: Promise<void>) => void) {
    this.#link = link;
    this.#container = container;
    this.#onClose = onClose;
  }

  static async start(
    engine: Engine,
    image: string,
    options: SandboxOptions,
    onClose: (removal: Promise<void>) => void,
  ): Promise<Sandbox> {
    const container = await createContainer(engine.docker, containerOptions(engine, image, options));
    try {
      return new ContainerSandbox(new Link(await startAttached(container)), container, onClose);
    } catch (error) {
      await removeContainer(container);
      throw error;
    }
  }

  get failure(): Error | undefined {
    return this.#link.failure;
  }

  run(command: Command, stdin: Buffer = Buffer.alloc(0)): Promise<Execution> {
    return runOn(this.#link, command, stdin);
  }

  async expect(command: Command, stdin?: Buffer): Promise<Buffer> {
    const limits = { wallSeconds: 300, stderrBytes: 4096, ...command.limits };
    const execution = await this.run({ ...command, limits }, stdin);
    if (succeeded(execution)) return execution.stdout;
    throw new Error(
      `\`${command.argv[0]}\` failed (${describeExit(execution)}): ${execution.stderr.toString().trim()}`,
    );
  }

  spawn(command: Command): SandboxProcess {
    return spawnOn(this.#link, command);
  }

  pauseClocks(): () => void {
    const count = (change: number): void =>
      this.#link.tell(FRAME.pauseClocks, encodeNumbers((this.#clockPauses += change)));
    count(1);
    return () => count(-1);
  }

  listen(port: number, onConnection: (connection: Duplex) => void): Promise<number> {
    return listenOn(this.#link, port, onConnection);
  }

  async put(folder: string, files: Files, { links = new Map(), executable, asRoot }: PutOptions = {}): Promise<void> {
    const entries = [
      ...[...files].flatMap(([path, data]) => packEntry(executable ? 0o755 : 0o644, path, data)),
      ...[...links].flatMap(([path, target]) => packEntry(0, path, Buffer.from(target))),
    ];
    await this.expect({ argv: [SUPERVISOR_PATH, 'unpack', folder], asRoot }, Buffer.concat(entries));
  }

  async clear(folders: string[]): Promise<void> {
    await this.expect({ argv: [SUPERVISOR_PATH, 'empty', ...folders], asRoot: true, pausesOthers: true, alone: true });
  }

  async take(folder: string, { isQuiet = false } = {}): Promise<Port> {
    const excluded = ['--exclude-tag-all=CACHEDIR.TAG', ...IGNORED_FOLDERS.map((name) => `--exclude=${name}`)];
    const tar = this.spawn({
      // A link in place of the folder is not followed, since root could read what the agent cannot.
      argv: ['sh', '-c', '[ -d "$0" ] && [ ! -L "$0" ] && exec tar -C "$0" "$@" .', folder, '-c', ...excluded],
      asRoot: !isQuiet,
      pausesOthers: !isQuiet,
      limits: { wallSeconds: 300, stdoutBytes: MAX_ARCHIVE_BYTES },
    });
    tar.stderr.resume();
    const port = await readPortArchive(tar.stdout);
    if (port.refusal !== undefined) tar.kill();
    tar.stdout.unpipe().resume();
    const exit = await tar.exit;
    if (exit.code === COMMAND_NOT_FOUND) throw new Error('the image has no tar');
    if (exit.stoppedBy === 'output') return refusedPort(`it is larger than ${PORT_LIMITS.bytes / 2 ** 20} MB`);
    const isCutShort = port.refusal === undefined && exit.signal !== undefined;
    return isCutShort ? refusedPort(`reading it was stopped (${describeExit(exit)})`) : port;
  }

  close(reason = new Error('the container was closed')): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#link.close(reason);
    this.#onClose(removeContainer(this.#container));
  }
}
