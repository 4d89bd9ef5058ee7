import { paddedBlocks, rotateLeft, wordsToBytes } from './hashing.mjs';

const INITIAL_STATE = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476];
const SINES = Array.from({ length: 64 }, (_, step) => Math.floor(2 ** 32 * Math.abs(Math.sin(step + 1))));
const ROUNDS = [
  { mix: (b, c, d) => (b & c) ^ (~b & d), wordAt: (step) => step, shifts: [7, 12, 17, 22] },
  { mix: (b, c, d) => (d & b) ^ (~d & c), wordAt: (step) => 5 * step + 1, shifts: [5, 9, 14, 20] },
  { mix: (b, c, d) => b ^ c ^ d, wordAt: (step) => 3 * step + 5, shifts: [4, 11, 16, 23] },
  { mix: (b, c, d) => c ^ (b | ~d), wordAt: (step) => 7 * step, shifts: [6, 10, 15, 21] },
];

function compress(state, block) {
  let working = state;
  for (let step = 0; step < 64; step++) {
    const [a, b, c, d] = working;
    const { mix, wordAt, shifts } = ROUNDS[step >> 4];
    const sum = a + mix(b, c, d) + SINES[step] + block.readInt32LE(4 * (wordAt(step) % 16));
    working = [d, (b + rotateLeft(sum, shifts[step % 4])) | 0, b, c];
  }
  return state.map((word, index) => (word + working[index]) | 0);
}

export const md5 = {
  blockSize: 64,
  digest(message) {
    return wordsToBytes(paddedBlocks(message, 64, { littleEndian: true }).reduce(compress, INITIAL_STATE)).swap32();
  },
};
