import type { Readable, Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { Machine } from '../../images/machine.ts';
import { InputError } from '../../specs/errors.ts';
import type { Port } from '../../specs/port.ts';
import type { Selection } from '../../specs/suite/select.ts';
import { DEFAULT_COMMAND_TIMEOUT } from '../agents/options.ts';
import { offerProbes } from '../agents/workspace/probe.ts';
import { IN_WORKSPACE } from '../agents/workspace/shell.ts';
import { onTerminal } from '../agents/workspace/terminal.ts';
import { Workspace } from '../agents/workspace/workspace.ts';
import { prepareTask } from '../judge/prepare.ts';
import { loadTask } from '../targets/tasks.ts';
import type { WorkOptions } from './events.ts';
import { attemptFolder, readManifest } from './folder.ts';
import { readWork } from './work.ts';

export interface ShellOptions extends WorkOptions {
  /** A suite, by folder or bundled name, followed by `/<library>/<task>`. */
  task: string;
  /** A run folder. Its port of this task is put in the workspace. */
  from?: string;
  /** Which attempt's port. Default 1. */
  attempt?: number;
  /** Default: that of the run, or else the suite's. */
  target?: string;
  runtime?: string;
  /** The shell's streams. Default: those of this process. With a terminal as `stdin`, the shell is interactive. */
  stdin?: Readable;
  stdout?: Writable;
  stderr?: Writable;
}

const GREETING = 'echo "The brief is TASK.md, and the port goes in port/. Run check to try it, and exit to leave."';

function portIn(run: string, task: string, attempt: number): Port {
  const port = readWork(attemptFolder(run, task, attempt))?.rounds.at(-1)?.port;
  if (port !== undefined) return port;
  throw new InputError([{ file: run, message: `holds no port of attempt ${attempt} at ${task}` }]);
}

/** Connects the user's streams to bash in the workspace, and gives its exit code. */
async function attach({ sandbox }: Workspace, options: ShellOptions): Promise<number> {
  const { stdin = process.stdin, stdout = process.stdout, stderr = process.stderr } = options;
  const terminal = stdin === process.stdin && process.stdin.isTTY ? process.stdin : undefined;
  const size = (): { rows: number; columns: number } => ({
    rows: process.stdout.rows || 24,
    columns: process.stdout.columns || 80,
  });
  const resize = (): void => {
    const { rows, columns } = size();
    sandbox.run({ argv: ['stty', '-F', '/dev/pts/0', 'rows', `${rows}`, 'cols', `${columns}`] }).catch(() => undefined);
  };
  const bash = sandbox.spawn(terminal ? onTerminal(size(), GREETING) : { ...IN_WORKSPACE, argv: ['bash'] });
  // In raw mode every key goes to the workspace, Ctrl-C included.
  terminal?.setRawMode(true);
  if (terminal) process.stdout.on('resize', resize);
  stdin.pipe(bash.stdin).on('error', () => undefined);
  bash.stdout.pipe(stdout, { end: false });
  bash.stderr.pipe(stderr, { end: false });
  try {
    return (await Promise.all([bash.exit, finished(bash.stdout), finished(bash.stderr)]))[0].code;
  } finally {
    process.stdout.off('resize', resize);
    terminal?.setRawMode(false);
    stdin.unpipe(bash.stdin).pause();
  }
}

/** Opens a task's workspace as an agent gets it, and runs a shell there until that ends. Nothing in it is kept. */
export async function shell(options: ShellOptions): Promise<{ task: string; exitCode: number }> {
  const { from, attempt = 1 } = options;
  if (from === undefined && options.attempt !== undefined) throw new InputError('--attempt goes with --from RUN');
  const config = from === undefined ? undefined : readManifest(from).config;
  const loaded = loadTask(options.task, {
    target: options.target ?? config?.target,
    runtime: options.runtime,
    context: config?.context as Selection['context'],
  });
  const ofRun = config?.suites.find(({ name, target }) => name === loaded.suite.name && target === loaded.target);
  const task = options.runtime === undefined ? { ...loaded, runtime: ofRun?.runtime } : loaded;
  const port = from === undefined ? undefined : portIn(from, task.id, attempt);
  return Machine.use(options, async (sandboxes) => {
    const prepared = await prepareTask(sandboxes, task);
    const workspace = await Workspace.open(sandboxes, prepared, DEFAULT_COMMAND_TIMEOUT);
    const probes = config?.probe === undefined || config.probe === 'by suite' ? task.suite.probes : config.probe;
    if (probes) await offerProbes(workspace, prepared, Infinity, () => true);
    if (port) await workspace.restore(port);
    return { task: task.id, exitCode: await attach(workspace, options) };
  });
}
