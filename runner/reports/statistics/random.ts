import { sha256 } from '../../../specs/digest.ts';

/**
 * Numbers from 0 up to 1 that are the same on every machine: a Weyl sequence through MurmurHash3's finalizer.
 * A report draws millions of them, so a SHA-256 for each would be too slow.
 */
export function seededRandom(seed: string): () => number {
  let state = parseInt(sha256(seed).slice(0, 8), 16);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
