import { createHash } from 'node:crypto';

/** Choices that depend on the seed alone, on every machine. */
export class Random {
  #block: Buffer;
  #offset = 0;

  constructor(seed: string) {
    this.#block = createHash('sha512').update(seed).digest();
  }

  /** An integer from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    if (this.#offset === this.#block.length) {
      this.#block = createHash('sha512').update(this.#block).digest();
      this.#offset = 0;
    }
    const fraction = this.#block.readUInt32BE(this.#offset) / 2 ** 32;
    this.#offset += 4;
    return Math.floor(fraction * limit);
  }

  oneIn(odds: number): boolean {
    return this.below(odds) === 0;
  }

  /** `choices` must not be empty. */
  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }
}
