import type { Duplex } from 'node:stream';
import {
  CHUNK_BYTES,
  encodeFrame,
  encodeNumbers,
  engineStreamParser,
  FRAME,
  frameParser,
  WINDOW_BYTES,
} from './frames.ts';

const PING_MS = 20_000;
const MISSED_PINGS = 6;
const NOTHING = Buffer.alloc(0);

export interface ChannelListener {
  frame(type: number, payload: Buffer): void;
  /** The channel failed, or the whole container did. Nothing more will come. */
  failed(error: Error): void;
}

/** The frames of one program, listener or connection. Neither side sends more than the other has made room for. */
export class Channel {
  readonly #send: (type: number, payload: Buffer) => void;
  #room = WINDOW_BYTES;
  #consumed = 0;
  #unsent?: { bytes: Buffer; done: () => void };
  #isClosed = false;

  constructor(send: (type: number, payload: Buffer) => void) {
    this.#send = send;
  }

  send(type: number, payload: Buffer = NOTHING): void {
    if (!this.#isClosed) this.#send(type, payload);
  }

  /** Sends bytes as the window allows. The caller waits for `done` before it writes again. */
  write(bytes: Buffer, done: () => void): void {
    while (bytes.length > 0 && this.#room > 0) {
      const chunk = bytes.subarray(0, CHUNK_BYTES);
      this.send(FRAME.data, chunk);
      this.#room -= chunk.length;
      bytes = bytes.subarray(chunk.length);
    }
    if (bytes.length === 0 || this.#isClosed) done();
    else this.#unsent = { bytes, done };
  }

  /** Records that we have handled these bytes, so that the supervisor may send as many more. */
  consumed(bytes: number): void {
    if ((this.#consumed += bytes) < CHUNK_BYTES) return;
    this.send(FRAME.credit, encodeNumbers(this.#consumed));
    this.#consumed = 0;
  }

  credited(bytes: number): void {
    const unsent = this.#unsent;
    this.#room += bytes;
    this.#unsent = undefined;
    if (unsent) this.write(unsent.bytes, unsent.done);
  }

  closed(): void {
    this.#isClosed = true;
    this.credited(0);
  }
}

/** Splits the attached stream of one container into channels. */
export class Link {
  readonly #stream: Duplex;
  readonly #open = new Map<number, { channel: Channel; listener: ChannelListener }>();
  readonly #watchdog: NodeJS.Timeout;
  #nextId = 1;
  #silentPings = 0;
  #stderr = '';
  #failure?: Error;

  constructor(stream: Duplex) {
    this.#stream = stream;
    const onStdout = frameParser(({ type, channel, payload }) => this.#dispatch(type, channel, payload));
    const parse = engineStreamParser(onStdout, (bytes) => (this.#stderr += bytes.toString()));
    stream.on('data', (chunk: Buffer) => {
      this.#silentPings = 0;
      try {
        parse(chunk);
      } catch (error) {
        this.close(error as Error);
      }
    });
    const onGone = (): void => this.close(new Error(`the container stopped unexpectedly ${this.#stderr}`.trim()));
    stream.on('end', onGone).on('close', onGone);
    // The supervisor enforces the programs' time limits, so the host only has to check that it still answers.
    this.#watchdog = setInterval(() => {
      if ((this.#silentPings += 1) > MISSED_PINGS) this.close(new Error('the container stopped answering'));
      else this.tell(FRAME.ping);
    }, PING_MS).unref();
  }

  /** Why the link is down, if it is. */
  get failure(): Error | undefined {
    return this.#failure;
  }

  /** `id` is given for a channel that the supervisor opened. */
  open(listener: ChannelListener, id = this.#nextId++): Channel {
    const channel = new Channel((type, payload) => this.#send(type, id, payload));
    const failure = this.#failure;
    this.#open.set(id, { channel, listener });
    if (failure) process.nextTick(() => this.#finish(id)?.failed(failure));
    return channel;
  }

  /** Sends a frame that concerns the whole container. */
  tell(type: number, payload: Buffer = NOTHING): void {
    this.#send(type, 0, payload);
  }

  close(reason: Error): void {
    if (this.#failure) return;
    this.#failure = reason;
    clearInterval(this.#watchdog);
    this.#stream.destroy();
    for (const id of [...this.#open.keys()]) this.#finish(id)?.failed(reason);
  }

  #send(type: number, channel: number, payload: Buffer): void {
    if (this.#failure) return;
    // Frames of one tick travel in one write.
    if (!this.#stream.writableCorked) {
      this.#stream.cork();
      process.nextTick(() => this.#stream.uncork());
    }
    this.#stream.write(encodeFrame({ type, channel, payload }));
  }

  #finish(id: number): ChannelListener | undefined {
    const entry = this.#open.get(id);
    this.#open.delete(id);
    entry?.channel.closed();
    return entry?.listener;
  }

  #dispatch(type: number, id: number, payload: Buffer): void {
    if (type === FRAME.credit) this.#open.get(id)?.channel.credited(payload.readUInt32LE());
    else if (type === FRAME.fail) this.#finish(id)?.failed(new Error(`in the container: ${payload.toString()}`));
    else if (type === FRAME.exit) this.#finish(id)?.frame(type, payload);
    else this.#open.get(id)?.listener.frame(type, payload);
  }
}
