import type { Duplex } from 'node:stream';
import type { Files } from '../specs/files/folder.ts';
import type { Port } from '../specs/port.ts';
import type { ImageRecord } from '../specs/results/run.ts';
import type { Image, ImageEvent } from './build/builder.ts';
import type { Cache } from './host/cache.ts';
import type { CpuSlots } from './host/cpu.ts';
import type { Recipe } from './recipes/recipe.ts';
import type { Command, Execution } from './sandbox/command.ts';
import type { SandboxOptions } from './sandbox/container.ts';
import type { SandboxProcess } from './sandbox/process.ts';

/** What code outside `images/` may know of the place where its programs run. `Machine` is the implementation. */
export interface Sandboxes {
  /** Opens a sandbox, and builds its image first if need be. The caller closes it. */
  open(recipe: Recipe, options: SandboxOptions): Promise<Sandbox>;
  /** Opens a sandbox for as long as the work lasts. */
  use<T>(recipe: Recipe, options: SandboxOptions, work: (sandbox: Sandbox) => Promise<T>): Promise<T>;
  /** The image that sandboxes of this recipe run. Its id belongs in the key of whatever is cached from them. */
  image(recipe: Recipe): Promise<Image>;
  /** What a run records about an image, with warnings of how its results may differ from other machines'. */
  describe(recipe: Recipe): Promise<ImageRecord>;
  /** The environment variables that the image sets. A command gets none of them unless it asks. */
  environment(recipe: Recipe): Promise<Record<string, string>>;
  /** Waits until sandboxes can be opened again after a failure. It throws a `HaltError` if they cannot. */
  recover(): Promise<void>;
  /** The processor that programs run on, in the engine's words: `amd64` or `arm64`. */
  readonly architecture: string;
  readonly cache: Cache;
  readonly cpu: CpuSlots;
  /** Aborted when the command ends or is interrupted, which closes every sandbox. */
  readonly signal: AbortSignal;
  readonly notify: (event: ImageEvent) => void;
}

export interface PutOptions {
  links?: ReadonlyMap<string, string>;
  executable?: boolean;
  /** Root's files are read-only to programs. Only root can write to a folder that is not `writable`. */
  asRoot?: boolean;
}

/** One locked-down container. A method rejects only when the fault is ours or the engine's, never the program's. */
export interface Sandbox {
  /** Why the container is gone, if it is. */
  readonly failure: Error | undefined;
  /** Runs a program to its end and collects its output. */
  run(command: Command, stdin?: Buffer): Promise<Execution>;
  /** Runs a step of our own and gives its stdout. It rejects if the step fails. */
  expect(command: Command, stdin?: Buffer): Promise<Buffer>;
  /** Starts a program whose streams stay open. */
  spawn(command: Command): SandboxProcess;
  /** Stops the wall clocks of all programs inside, while they wait for us. Call the result once to start them again. */
  pauseClocks(): () => void;
  /** Hands over each connection made to 127.0.0.1 inside, and resolves to the port. Port 0 asks for any free one. */
  listen(port: number, onConnection: (connection: Duplex) => void): Promise<number>;
  /** Writes files below a folder that exists. */
  put(folder: string, files: Files, options?: PutOptions): Promise<void>;
  /** Kills every program, and empties `/tmp` and these folders, so that the sandbox can take other files. */
  clear(folders: string[]): Promise<void>;
  /**
   * Reads a folder's source files, without build products, while the programs that could change them are paused.
   * A folder that cannot be read gives a refused port, since only its owner can cause that. The image needs GNU tar.
   * With `isQuiet` nothing is paused and the programs' own user reads, so they notice nothing but may be caught mid-write.
   */
  take(folder: string, options?: { isQuiet?: boolean }): Promise<Port>;
  /** Returns at once, and the container is removed in the background. It is safe to repeat. */
  close(reason?: Error): void;
}
