import { paddedBlocks, rotateLeft, wordsToBytes } from './hashing.mjs';

const INITIAL_STATE = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0].map((word) => word | 0);
const words = new Int32Array(80);

function mix(step, b, c, d) {
  if (step < 20) return ((b & c) ^ (~b & d)) + 0x5a827999;
  if (step < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (step < 60) return ((b & c) ^ (b & d) ^ (c & d)) + 0x8f1bbcdc;
  return (b ^ c ^ d) + 0xca62c1d6;
}

function compress(state, block) {
  let [a, b, c, d, e] = state;
  for (let step = 0; step < 80; step++) {
    words[step] =
      step < 16
        ? block.readInt32BE(4 * step)
        : rotateLeft(words[step - 3] ^ words[step - 8] ^ words[step - 14] ^ words[step - 16], 1);
    const next = (rotateLeft(a, 5) + mix(step, b, c, d) + e + words[step]) | 0;
    e = d;
    d = c;
    c = rotateLeft(b, 30);
    b = a;
    a = next;
  }
  return [a, b, c, d, e].map((word, index) => (word + state[index]) | 0);
}

export const sha1 = {
  blockSize: 64,
  digest: (message) => wordsToBytes(paddedBlocks(message, 64).reduce(compress, INITIAL_STATE)),
};
