import { paddedBlocks } from './hashing.mjs';
import { CUBE_ROOTS, SQUARE_ROOTS } from './roots.mjs';

const wrap = (value) => BigInt.asUintN(64, value);

/** Rotates a word to the right. The surplus high bits are left for the caller to wrap away. */
const rotate = (word, count) => (word >> count) | (word << (64n - count));

function compress(state, block) {
  const words = Array.from({ length: 16 }, (_, index) => block.readBigUInt64BE(8 * index));
  for (let step = 16; step < 80; step++) {
    const early = words[step - 15];
    const late = words[step - 2];
    const earlyMix = rotate(early, 1n) ^ rotate(early, 8n) ^ (early >> 7n);
    const lateMix = rotate(late, 19n) ^ rotate(late, 61n) ^ (late >> 6n);
    words.push(wrap(words[step - 16] + earlyMix + words[step - 7] + lateMix));
  }
  let working = state;
  for (let step = 0; step < 80; step++) {
    const [a, b, c, d, e, f, g, h] = working;
    const choice =
      h + (rotate(e, 14n) ^ rotate(e, 18n) ^ rotate(e, 41n)) + ((e & f) ^ (~e & g)) + CUBE_ROOTS[step] + words[step];
    const majority = (rotate(a, 28n) ^ rotate(a, 34n) ^ rotate(a, 39n)) + ((a & b) ^ (a & c) ^ (b & c));
    working = [wrap(choice + majority), a, b, c, wrap(d + choice), e, f, g];
  }
  return state.map((word, index) => wrap(word + working[index]));
}

const variant = (initialState, length) => ({
  blockSize: 128,
  digest(message) {
    const bytes = Buffer.alloc(64);
    const state = paddedBlocks(message, 128).reduce(compress, initialState);
    state.forEach((word, index) => bytes.writeBigUInt64BE(word, 8 * index));
    return bytes.subarray(0, length);
  },
});

export const sha512 = variant(SQUARE_ROOTS.slice(0, 8), 64);
export const sha384 = variant(SQUARE_ROOTS.slice(8), 48);
