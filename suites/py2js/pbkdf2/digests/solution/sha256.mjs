import { paddedBlocks, wordsToBytes } from './hashing.mjs';
import { CUBE_ROOTS, SQUARE_ROOTS } from './roots.mjs';

const lowWord = (bits) => Number(BigInt.asIntN(32, bits));
const highWord = (bits) => lowWord(bits >> 32n);
const rotate = (word, count) => (word >>> count) | (word << (32 - count));

const ROUND_CONSTANTS = CUBE_ROOTS.slice(0, 64).map(highWord);

function compress(state, block) {
  const words = Array.from({ length: 16 }, (_, index) => block.readInt32BE(4 * index));
  for (let step = 16; step < 64; step++) {
    const early = words[step - 15];
    const late = words[step - 2];
    const earlyMix = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const lateMix = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    words.push((words[step - 16] + earlyMix + words[step - 7] + lateMix) | 0);
  }
  let working = state;
  for (let step = 0; step < 64; step++) {
    const [a, b, c, d, e, f, g, h] = working;
    const choice =
      h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[step] + words[step];
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    working = [(choice + majority) | 0, a, b, c, (d + choice) | 0, e, f, g];
  }
  return state.map((word, index) => (word + working[index]) | 0);
}

const variant = (initialState, length) => ({
  blockSize: 64,
  digest: (message) => wordsToBytes(paddedBlocks(message, 64).reduce(compress, initialState)).subarray(0, length),
});

export const sha256 = variant(SQUARE_ROOTS.slice(0, 8).map(highWord), 32);
export const sha224 = variant(SQUARE_ROOTS.slice(8).map(lowWord), 28);
