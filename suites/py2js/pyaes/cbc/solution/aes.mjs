// The AES block cipher. A block is 16 bytes, column by column.

function multiply(a, b) {
  let product = 0;
  for (; b > 0; b >>= 1) {
    if (b & 1) product ^= a;
    a = a & 0x80 ? (a << 1) ^ 0x11b : a << 1;
  }
  return product;
}

function substitute(byte) {
  const inverse = BYTES.find((other) => multiply(byte, other) === 1) ?? 0;
  const rotated = (by) => ((inverse << by) | (inverse >> (8 - by))) & 0xff;
  return 0x63 ^ inverse ^ rotated(1) ^ rotated(2) ^ rotated(3) ^ rotated(4);
}

const BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const SBOX = BYTES.map(substitute);
const INVERSE_SBOX = BYTES.map((byte) => SBOX.indexOf(byte));

export const xor = (a, b) => a.map((byte, i) => byte ^ b[i]);
const lookUp = (bytes, table) => bytes.map((byte) => table[byte]);

/** Rotates row r left by r * step places. */
const shiftRows = (state, step) => state.map((_, i) => state[(i + 4 * step * (i % 4)) % 16]);

function mixColumns(state, factors) {
  return state.map((_, i) => {
    const column = i - (i % 4);
    return factors.reduce((sum, factor, k) => sum ^ multiply(state[column + ((i + k) % 4)], factor), 0);
  });
}

/** The round keys of a 16-, 24- or 32-byte key. */
export function expandKey(key) {
  const size = key.length / 4;
  const rounds = size + 6;
  const words = Array.from({ length: size }, (_, i) => [...key.subarray(4 * i, 4 * i + 4)]);
  let constant = 1;
  for (let i = size; i < 4 * (rounds + 1); i++) {
    let word = words[i - 1];
    if (i % size === 0) {
      word = lookUp([...word.slice(1), word[0]], SBOX);
      word[0] ^= constant;
      constant = multiply(constant, 2);
    } else if (size === 8 && i % size === 4) {
      word = lookUp(word, SBOX);
    }
    words.push(xor(words[i - size], word));
  }
  return Array.from({ length: rounds + 1 }, (_, round) => words.slice(4 * round, 4 * round + 4).flat());
}

export function encryptBlock(roundKeys, block) {
  const last = roundKeys.length - 1;
  let state = xor(block, roundKeys[0]);
  for (let round = 1; round <= last; round++) {
    state = shiftRows(lookUp(state, SBOX), 1);
    if (round < last) state = mixColumns(state, [2, 3, 1, 1]);
    state = xor(state, roundKeys[round]);
  }
  return state;
}

export function decryptBlock(roundKeys, block) {
  const last = roundKeys.length - 1;
  let state = block;
  for (let round = last; round >= 1; round--) {
    state = xor(state, roundKeys[round]);
    if (round < last) state = mixColumns(state, [14, 11, 13, 9]);
    state = lookUp(shiftRows(state, 3), INVERSE_SBOX);
  }
  return xor(state, roundKeys[0]);
}
