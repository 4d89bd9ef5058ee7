import { constants } from 'node:os';
import { encodeNumbers } from './frames.ts';

/** The unprivileged user that programs run as. */
export const USER_ID = 1000;

const ENVIRONMENT = { PATH: '/usr/local/bin:/usr/bin:/bin', HOME: '/tmp', LANG: 'C.UTF-8', TZ: 'UTC' };

/**
 * A program that passes one of these is killed, except that stderr is only cut. A limit that is absent does not apply.
 * CPU time is that of the program and its children together, and memory that of the largest of them.
 */
export interface ProcessLimits {
  cpuSeconds?: number;
  /** Time spent waiting for a CPU does not count. */
  wallSeconds?: number;
  memoryMb?: number;
  stdoutBytes?: number;
  stderrBytes?: number;
}

export interface Command {
  /** The program and its arguments. No shell sees them. */
  argv: string[];
  /** Default `/tmp`. */
  cwd?: string;
  /** Added to a fixed environment: UTF-8, UTC, `HOME=/tmp`. */
  env?: Record<string, string>;
  limits?: ProcessLimits;
  /** The program runs with nothing beside it. Afterwards every other process is killed and `/tmp` is emptied. */
  alone?: boolean;
  /** A restricted program runs alone, and may start no process and open no network socket. `argv[0]` is a full path. */
  restricted?: boolean;
  asRoot?: boolean;
  /** Every unprivileged program is paused while this one runs. It needs `asRoot`. */
  pausesOthers?: boolean;
}

const STOP_REASONS = [undefined, 'cpu-time', 'wall-time', 'memory', 'output', 'forbidden-call'] as const;
/** The supervisor has one more stop reason than `STOP_REASONS` lists, for a program that got almost no CPU. */
const STARVED = STOP_REASONS.length;
const FORBIDDEN_CALLS = [undefined, 'exec', 'fork', 'socket', 'foreign'] as const;

export type ForbiddenCall = NonNullable<(typeof FORBIDDEN_CALLS)[number]>;

export interface Exit {
  /** The exit code, or as in a shell, 128 plus the number of the signal that ended the program. */
  code: number;
  signal?: string;
  /** The first limit that it passed. */
  stoppedBy?: NonNullable<(typeof STOP_REASONS)[number]>;
  /** The program was stopped for wall time because it got so little CPU that waiting longer was pointless. */
  isStarved?: boolean;
  forbiddenCall?: ForbiddenCall;
  cpuMs: number;
  wallMs: number;
  memoryKb: number;
}

export interface Execution extends Exit {
  stdout: Buffer;
  stderr: Buffer;
}

export function succeeded(exit: Exit): boolean {
  return exit.code === 0 && exit.stoppedBy === undefined;
}

export function describeExit({ code, signal, stoppedBy, forbiddenCall }: Exit): string {
  if (stoppedBy === 'forbidden-call') return `forbidden call (${forbiddenCall})`;
  if (stoppedBy !== undefined) return `${stoppedBy.replace('cpu', 'CPU').replace('-', ' ')} limit`;
  return signal === undefined ? `exit ${code}` : `signal ${signal}`;
}

/** The payload of a `spawn` frame. */
export function encodeCommand(command: Command): Buffer {
  const { argv, cwd = '/tmp', env, limits = {}, alone, restricted, asRoot, pausesOthers } = command;
  const variables = Object.entries({ ...ENVIRONMENT, ...env }).map(([name, value]) => `${name}=${value}`);
  const { cpuSeconds = 0, wallSeconds = 0, memoryMb = 0, stdoutBytes = 0, stderrBytes = 0 } = limits;
  const amounts = [cpuSeconds * 1000, wallSeconds * 1000, memoryMb * 1024, stdoutBytes, stderrBytes];
  const head = encodeNumbers(
    (alone || restricted ? 1 : 0) | (restricted ? 2 : 0) | (pausesOthers ? 4 : 0),
    asRoot ? 0 : USER_ID,
    ...amounts.map((amount) => Math.min(Math.ceil(amount), 2 ** 32 - 1)),
    argv.length,
    variables.length,
  );
  return Buffer.concat([head, Buffer.from(`${[cwd, ...argv, ...variables].join('\0')}\0`)]);
}

/** Reads the payload of an `exit` frame. */
export function decodeExit(payload: Buffer): Exit {
  const field = (index: number): number => payload.readUInt32LE(4 * index);
  const signal = field(1);
  const nameOfSignal = (): string =>
    Object.entries(constants.signals).find(([, number]) => number === signal)?.[0] ?? String(signal);
  return {
    code: signal === 0 ? field(0) : 128 + signal,
    signal: signal === 0 ? undefined : nameOfSignal(),
    ...(field(2) === STARVED ? { stoppedBy: 'wall-time', isStarved: true } : { stoppedBy: STOP_REASONS[field(2)] }),
    forbiddenCall: FORBIDDEN_CALLS[field(3)],
    cpuMs: field(4),
    wallMs: field(5),
    memoryKb: field(6),
  };
}
