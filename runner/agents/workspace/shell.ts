import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import pLimit from 'p-limit';
import type { Command, Exit } from '../../../images/sandbox/command.ts';
import type { Sandbox } from '../../../images/sandboxes.ts';
import { TASK_FOLDER } from '../../../specs/brief.ts';
import { packagePath } from '../../../specs/package.ts';
import { killedOn } from '../killed-on.ts';
import { clip } from './clip.ts';

/** This folder is first on the agent's PATH, and read-only to it. */
export const COMMANDS_FOLDER = '/opt/commands';

/** How to start anything that the agent runs: add `argv`. */
export const IN_WORKSPACE: Pick<Command, 'cwd' | 'env'> = {
  cwd: TASK_FOLDER,
  env: { PATH: `${COMMANDS_FOLDER}:/usr/local/bin:/usr/bin:/bin`, USER: 'agent', TERM: 'dumb', PAGER: 'cat' },
};

export type ShellResult = {
  /** stdout and stderr together, clipped. */
  output: string;
  /** `null` if the command was stopped. */
  exitCode: number | null;
  /** Why it was stopped. */
  note?: string;
  /** Where the next command starts. */
  folder: string;
};

const MAX_OUTPUT_MB = 16;
const MAX_STATE_BYTES = 2 ** 20;

function whyStopped({ stoppedBy }: Exit, seconds: number): string | undefined {
  if (stoppedBy === undefined) return undefined;
  const limit = { 'wall-time': `the time limit of ${seconds} s`, output: `${MAX_OUTPUT_MB} MB of output` }[
    stoppedBy as string
  ];
  return `The command was killed at ${limit ?? 'the memory limit'}.`;
}

/** What a model is shown of a result. */
export function describeResult({ output, exitCode, note }: ShellResult): string {
  return `${output}${output === '' || output.endsWith('\n') ? '' : '\n'}[${note ?? `exit code ${exitCode}`}]`;
}

/**
 * A shell whose folder, variables, functions and aliases last from one command to the next.
 * Each command is a process of its own, so neither `exit` nor a time-out can take that state with it.
 */
export class Shell {
  readonly description: string;
  readonly #sandbox: Sandbox;
  readonly #maxSeconds: number;
  readonly #script = readFileSync(packagePath('runner', 'agents', 'workspace', 'shell.sh'), 'utf8');
  readonly #inTurn = pLimit(1);
  #state = { folder: TASK_FOLDER, declarations: Buffer.alloc(0) };

  constructor(sandbox: Sandbox, maxSeconds: number) {
    this.#sandbox = sandbox;
    this.#maxSeconds = maxSeconds;
    this.description =
      `Run a bash command in the workspace, starting in ${TASK_FOLDER}. The folder, variables and functions persist. ` +
      `There is no network and no terminal. A command is killed after ${maxSeconds} s, and long output is truncated.`;
  }

  get folder(): string {
    return this.#state.folder;
  }

  reset(): void {
    this.#state = { folder: TASK_FOLDER, declarations: Buffer.alloc(0) };
  }

  /** Rejects only if the container is gone or the signal aborts. */
  run(command: string, signal: AbortSignal, seconds = Infinity): Promise<ShellResult> {
    const wallSeconds = Math.min(seconds, this.#maxSeconds);
    return this.#inTurn(() => this.#run(command, signal, wallSeconds));
  }

  async #run(command: string, signal: AbortSignal, wallSeconds: number): Promise<ShellResult> {
    signal.throwIfAborted();
    const bash = this.#sandbox.spawn({
      // All on one line, so that bash's messages count lines as the command does.
      argv: ['bash', '-c', 'eval "$__setup"; eval "$__command"; { __finish; } 2>/dev/null'],
      env: { ...IN_WORKSPACE.env, __setup: this.#script },
      // The script changes folder itself, since the agent may have locked itself out of its own.
      cwd: '/',
      limits: { wallSeconds, stdoutBytes: MAX_OUTPUT_MB * 2 ** 20, stderrBytes: MAX_STATE_BYTES },
    });
    bash.stdin.end(Buffer.concat([this.#state.declarations, Buffer.from(`\0${command}`)]));
    const ended = Promise.all([bash.exit, buffer(bash.stdout), buffer(bash.stderr)]);
    const [exit, output, state] = await killedOn(signal, () => bash.kill(), ended);
    signal.throwIfAborted();
    this.#keep(state);
    const note = whyStopped(exit, wallSeconds);
    return { output: clip(output), exitCode: note === undefined ? exit.code : null, note, folder: this.folder };
  }

  #keep(state: Buffer): void {
    const first = state.indexOf(0);
    const second = state.indexOf(0, first + 1);
    if (second === -1) return;
    this.#state = {
      folder: state.toString('utf8', 0, first),
      declarations: Buffer.from(state.subarray(first + 1, second)),
    };
  }
}
