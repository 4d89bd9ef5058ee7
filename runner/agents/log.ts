const KEPT_BYTES = 2 ** 20;

/** The end of what a program printed, which is where it says why it stopped. */
export class Log {
  #chunks: Buffer[] = [];
  #size = 0;
  #isCut = false;

  add(bytes: Buffer): void {
    this.#chunks.push(bytes);
    if ((this.#size += bytes.length) > 2 * KEPT_BYTES) this.#compact();
  }

  bytes(): Buffer {
    this.#compact();
    return Buffer.concat([Buffer.from(this.#isCut ? '[… the start is left out …]\n' : ''), ...this.#chunks]);
  }

  #compact(): void {
    this.#isCut ||= this.#size > KEPT_BYTES;
    this.#chunks = [Buffer.concat(this.#chunks).subarray(-KEPT_BYTES)];
    this.#size = Math.min(this.#size, KEPT_BYTES);
  }
}
