import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from '../../../images/sandbox/command.ts';
import type { SandboxProcess } from '../../../images/sandbox/process.ts';
import type { Sandbox } from '../../../images/sandboxes.ts';
import { ToolError } from './files.ts';
import { IN_WORKSPACE } from './shell.ts';

/** Of output that nobody has fetched, only this much of the end is kept. */
const KEPT_CHARACTERS = 2 ** 20;
const MAX_UNREAD_INPUT_BYTES = 8 * 2 ** 20;

/** A program that has printed and then stays silent for this long is taken to have finished for now. */
const QUIET_MS = 50;

/** Completion is off because it would swallow the tabs in a file that is typed in. Pasting marks are only noise. */
const PLAIN_KEYS = 'bind "set disable-completion on"; bind "set enable-bracketed-paste off"';

/**
 * The command for an interactive bash, which first runs `startup`. `script` gives it a pseudo-terminal, and connects
 * that to the plain pipes that the supervisor offers.
 */
export function onTerminal({ rows, columns }: { rows: number; columns: number }, startup: string): Command {
  const bash = `stty rows ${rows} cols ${columns}; exec bash --rcfile <(printf %s "$__startup") -i`;
  const variables = { TERM: 'xterm-256color', SHELL: '/bin/bash', __startup: `PS1="\\w\\$ "; cd /task; ${startup}` };
  return {
    argv: ['script', '--quiet', '--flush', '--return', '--command', bash, '/dev/null'],
    env: { ...IN_WORKSPACE.env, ...variables },
    // The shell changes folder itself, since the agent may have locked itself out of its own.
    cwd: '/',
  };
}

export type TerminalResult = {
  /** What the terminal has shown since the last call, echo and escape sequences included. */
  output: string;
  /** False once the shell has ended. The next call starts another. */
  isOpen: boolean;
};

interface Session {
  program: SandboxProcess;
  unread: string;
  isOpen: boolean;
}

/** An interactive shell on a real terminal. A command in it takes input, and runs until it ends or is interrupted. */
export class Terminal {
  readonly #sandbox: Sandbox;
  /** The longest that one call may wait. */
  readonly maxSeconds: number;
  #session?: Session;

  constructor(sandbox: Sandbox, maxSeconds: number) {
    this.#sandbox = sandbox;
    this.maxSeconds = maxSeconds;
  }

  /** Ends the shell, which hangs up on whatever runs in it. */
  reset(): void {
    this.#session?.program.kill();
    this.#session = undefined;
  }

  /** Types the input, waits at most `waitSeconds` for output to come and settle, and gives what is new. */
  async exchange(input: string, waitSeconds: number, signal: AbortSignal): Promise<TerminalResult> {
    const session = (this.#session ??= this.#open());
    const { stdin } = session.program;
    if (stdin.writableLength > MAX_UNREAD_INPUT_BYTES)
      throw new ToolError('The terminal takes no more input. Reset it.');
    if (input !== '' && session.isOpen) stdin.write(input);
    const deadline = Date.now() + Math.min(waitSeconds, this.maxSeconds) * 1000;
    for (let seen = ''; session.isOpen && Date.now() < deadline && (seen === '' || seen !== session.unread);) {
      seen = session.unread;
      await sleep(QUIET_MS, undefined, { signal });
    }
    if (this.#sandbox.failure) throw this.#sandbox.failure;
    const { unread: output, isOpen } = session;
    session.unread = '';
    if (!isOpen && this.#session === session) this.#session = undefined;
    return { output, isOpen };
  }

  #open(): Session {
    const program = this.#sandbox.spawn(onTerminal({ rows: 50, columns: 1000 }, PLAIN_KEYS));
    const session: Session = { program, unread: '', isOpen: true };
    const decoder = new StringDecoder();
    const keep = (bytes: Buffer): void => {
      session.unread += decoder.write(bytes);
      if (session.unread.length > 2 * KEPT_CHARACTERS) session.unread = session.unread.slice(-KEPT_CHARACTERS);
    };
    const close = (): void => void (session.isOpen = false);
    for (const stream of [program.stdout, program.stderr]) stream.on('data', keep).on('error', close);
    program.stdin.on('error', close);
    program.exit.then(close, close);
    return session;
  }
}
