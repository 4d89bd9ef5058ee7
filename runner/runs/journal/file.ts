import { appendFileSync, closeSync, existsSync, mkdirSync, openSync, readSync, statSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import { jsonIn } from '../../../specs/json-values.ts';
import type { Entry } from '../../../specs/results/journal.ts';

const CHUNK_BYTES = 2 ** 20;

export type DatedEntry = Entry & { at: string };

/** Told of each line once it is on disk. The writer waits for it, so a queue's worker can copy the line first. */
export type AppendListener = (line: Buffer, entry: Entry) => void | Promise<void>;

/** The whole lines of a file, each with its line end. A long journal is never in memory all at once. */
function* linesOf(path: string): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    let pieces: Buffer[] = [];
    for (;;) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      let chunk = buffer.subarray(0, readSync(descriptor, buffer));
      if (chunk.length === 0) return;
      for (let end = chunk.indexOf('\n'); end !== -1; end = chunk.indexOf('\n')) {
        yield Buffer.concat([...pieces, chunk.subarray(0, end + 1)]);
        [pieces, chunk] = [[], chunk.subarray(end + 1)];
      }
      pieces.push(chunk);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** An attempt's journal on disk. Lines are only ever added, and a line that a kill tore is ignored. */
export class JournalFile {
  readonly path: string;
  readonly #onAppend?: AppendListener;
  /** How many bytes are whole entries. It is known once the file has been read to its end. */
  #soundBytes?: number;
  #isMended = false;

  constructor(path: string, onAppend?: AppendListener) {
    this.path = path;
    this.#onAppend = onAppend;
  }

  get exists(): boolean {
    return existsSync(this.path);
  }

  /** Reads the entries in order, up to the first line that is not one. */
  *entries(): Generator<DatedEntry> {
    let bytes = 0;
    for (const line of this.exists ? linesOf(this.path) : []) {
      const entry = jsonIn(line.toString()) as DatedEntry | null | undefined;
      if (typeof entry?.type !== 'string') break;
      bytes += line.length;
      yield entry;
    }
    this.#soundBytes = bytes;
  }

  /** Cuts off what follows the last whole entry, so that the next one starts on a line of its own. */
  mend(): void {
    if (this.#isMended) return;
    if (this.#soundBytes === undefined) for (const entry of this.entries()) void entry;
    mkdirSync(dirname(this.path), { recursive: true });
    if (this.exists && statSync(this.path).size !== this.#soundBytes) truncateSync(this.path, this.#soundBytes);
    this.#isMended = true;
  }

  /** Forgets what it knew of the file, after something else has written to it. */
  reread(): void {
    [this.#isMended, this.#soundBytes] = [false, undefined];
  }

  /** Tells the listener of whole lines that a queue's worker wrote, once they have been copied into the file. */
  announce(lines: Buffer): void {
    for (const line of lines.toString().split('\n').slice(0, -1))
      void this.#onAppend?.(Buffer.from(line), JSON.parse(line) as Entry);
  }

  /** The line is in the file when this returns, before the promise resolves. */
  append(entry: Entry): Promise<void> {
    this.mend();
    const line = Buffer.from(`${JSON.stringify({ at: new Date().toISOString(), ...entry })}\n`);
    try {
      // The end of a round is flushed, so a power cut loses one round's calls at most. A kill loses nothing.
      appendFileSync(this.path, line, { flush: entry.type === 'round-end' });
    } catch (error) {
      this.reread();
      throw error;
    }
    return Promise.resolve(this.#onAppend?.(line, entry));
  }
}
