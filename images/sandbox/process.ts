import { constants } from 'node:os';
import { Duplex, Readable, Writable } from 'node:stream';
import { slotLender } from '../host/cpu.ts';
import { type Command, decodeExit, encodeCommand, type Execution, type Exit } from './command.ts';
import { encodeNumbers, FRAME } from './frames.ts';
import type { Channel, Link } from './link.ts';

export interface SandboxProcess {
  stdin: Writable;
  /** Read stdout and stderr both. They share one window, so an unread one blocks the other too. */
  stdout: Readable;
  stderr: Readable;
  /** Rejects only if the program could not be started or the container is gone. */
  exit: Promise<Exit>;
  /** Signals the program's process group. */
  kill(signal?: NodeJS.Signals): void;
}

const STARVED = 'the machine is so busy that a program got almost no CPU, so its result cannot be decided';

/** Runs a program to its end and collects its output. While the program sleeps, the caller's CPU slot is lent out. */
export async function runOn(link: Link, command: Command, stdin: Buffer): Promise<Execution> {
  const lendSlot = slotLender();
  let takeSlotBack: (() => void) | undefined;
  const setAsleep = (isAsleep: boolean): void => {
    takeSlotBack?.();
    takeSlotBack = isAsleep ? lendSlot?.() : undefined;
  };
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  const exit = await new Promise<Exit>((resolve, failed) => {
    const frame = (type: number, payload: Buffer): void => {
      if (type === FRAME.exit) return resolve(decodeExit(payload));
      if (type === FRAME.asleep) return setAsleep(payload.readUInt32LE() === 1);
      (type === FRAME.data ? stdout : stderr).push(payload);
      channel.consumed(payload.length);
    };
    const channel = link.open({ frame, failed });
    channel.send(FRAME.spawn, encodeCommand(command));
    channel.write(stdin, () => channel.send(FRAME.end));
  }).finally(() => setAsleep(false));
  // Programs that are judged have a CPU limit. An agent's commands have none, and the agent can starve those itself.
  if (exit.isStarved && command.limits?.cpuSeconds) throw new Error(STARVED);
  return { ...exit, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) };
}

/** Lets the supervisor send more only while a stream's reader keeps up, so that unread output stays bounded. */
class FlowControl {
  readonly #consumed: (bytes: number) => void;
  #owed = 0;

  constructor(consumed: (bytes: number) => void) {
    this.#consumed = consumed;
  }

  push(stream: Readable, bytes: Buffer): void {
    this.#owed += bytes.length;
    if (stream.push(bytes) || stream.destroyed) this.settle();
  }

  settle(): void {
    this.#consumed(this.#owed);
    this.#owed = 0;
  }
}

function writingTo(channel: Channel): { write: Writable['_write']; final: Writable['_final'] } {
  return {
    write: (chunk: Buffer, _encoding, done) => channel.write(chunk, done),
    final: (done) => {
      channel.send(FRAME.end);
      done();
    },
  };
}

function signal(channel: Channel, name: NodeJS.Signals): void {
  channel.send(FRAME.signal, encodeNumbers(constants.signals[name]));
}

/** Starts a program whose streams stay open. */
export function spawnOn(link: Link, command: Command): SandboxProcess {
  const output = (): { flow: FlowControl; stream: Readable } => {
    const flow = new FlowControl((bytes) => channel.consumed(bytes));
    return { flow, stream: new Readable({ read: () => flow.settle() }) };
  };
  const [out, err] = [output(), output()];
  let channel!: Channel;
  const exit = new Promise<Exit>((resolve, failed) => {
    const frame = (type: number, payload: Buffer): void => {
      const { flow, stream } = type === FRAME.data ? out : err;
      if (type === FRAME.exit) resolve(decodeExit(payload));
      else if (type !== FRAME.asleep) flow.push(stream, payload);
    };
    channel = link.open({ frame, failed });
  });
  const endStreams = (): void => [out, err].forEach(({ stream }) => stream.push(null));
  exit.then(endStreams, endStreams);
  channel.send(FRAME.spawn, encodeCommand(command));
  const kill = (name: NodeJS.Signals = 'SIGKILL'): void => signal(channel, name);
  return { stdin: new Writable(writingTo(channel)), stdout: out.stream, stderr: err.stream, exit, kill };
}

function connectionOn(link: Link, id: number): Duplex {
  const flow = new FlowControl((bytes) => channel.consumed(bytes));
  const frame = (type: number, payload: Buffer): void => {
    if (type === FRAME.data) flow.push(connection, payload);
    else if (type === FRAME.end) connection.push(null);
  };
  const channel = link.open({ frame, failed: () => connection.destroy() }, id);
  const connection: Duplex = new Duplex({
    ...writingTo(channel),
    read: () => flow.settle(),
    destroy(error, done) {
      // After a clean end, the supervisor may still be delivering our last bytes.
      if (!this.writableFinished || !this.readableEnded) signal(channel, 'SIGKILL');
      done(error);
    },
  });
  return connection;
}

/** Listens on the container's own loopback, and resolves to the port. */
export function listenOn(link: Link, port: number, onConnection: (connection: Duplex) => void): Promise<number> {
  return new Promise((resolve, failed) => {
    const frame = (type: number, payload: Buffer): void => {
      if (type === FRAME.ready) resolve(payload.readUInt32LE());
      else onConnection(connectionOn(link, payload.readUInt32LE()));
    };
    link.open({ frame, failed }).send(FRAME.listen, encodeNumbers(port));
  });
}
