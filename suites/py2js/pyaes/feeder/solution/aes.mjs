export const BLOCK_SIZE = 16;

export class CipherError extends Error {}

/** Runs an action, and prints the error line if it fails with a CipherError. */
export function reportingErrors(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof CipherError)) throw error;
    console.log(`error: ${error.message}`);
  }
}

/** Combines the data with a mask, which is repeated if it is shorter. */
export const xor = (data, mask) => data.map((byte, index) => byte ^ mask[index % mask.length]);

function multiply(byte, factor) {
  let product = 0;
  let term = byte;
  for (let bits = factor; bits > 0; bits >>= 1) {
    if (bits & 1) product ^= term;
    term = (term << 1) ^ (term & 0x80 ? 0x11b : 0);
  }
  return product;
}

function buildSubstitutionBox() {
  // The powers of 3 run through every non-zero byte, which makes inverses easy to look up.
  const powers = [1];
  while (powers.length < 256) powers.push(multiply(powers.at(-1), 3));
  return Array.from({ length: 256 }, (_, byte) => {
    const inverse = byte === 0 ? 0 : powers[255 - powers.indexOf(byte)];
    return [0, 1, 2, 3, 4].reduce((sum, count) => sum ^ (inverse << count) ^ (inverse >> (8 - count)), 0x63) & 0xff;
  });
}

const BOX = buildSubstitutionBox();
const INVERSE_BOX = BOX.map((_, byte) => BOX.indexOf(byte));

const substitute = (bytes, box) => bytes.map((byte) => box[byte]);

/** Rotates each row to the left by its number times the given count of places. */
const shiftRows = (state, places) => state.map((_, index) => state[(index + 4 * places * (index % 4)) % BLOCK_SIZE]);

function mixColumns(state, factors) {
  return state.map((_, index) => {
    const columnStart = index - (index % 4);
    return factors.reduce(
      (sum, factor, offset) => sum ^ multiply(state[columnStart + ((index + offset) % 4)], factor),
      0,
    );
  });
}

function expandKey(key) {
  const keyWords = key.length / 4;
  const roundCount = keyWords + 6;
  const bytes = [...key];
  let roundConstant = 1;
  for (let index = keyWords; index < 4 * (roundCount + 1); index++) {
    let word = bytes.slice(-4);
    if (index % keyWords === 0) {
      word = substitute([...word.slice(1), word[0]], BOX);
      word[0] ^= roundConstant;
      roundConstant = multiply(roundConstant, 2);
    } else if (keyWords === 8 && index % keyWords === 4) {
      word = substitute(word, BOX);
    }
    bytes.push(...xor(word, bytes.slice(-key.length)));
  }
  return Array.from({ length: roundCount + 1 }, (_, round) =>
    bytes.slice(BLOCK_SIZE * round, BLOCK_SIZE * (round + 1)),
  );
}

export class Aes {
  constructor(key) {
    if (![16, 24, 32].includes(key.length)) throw new CipherError('Invalid key size');
    this.roundKeys = expandKey(key);
    this.lastRound = this.roundKeys.length - 1;
  }

  encrypt(block) {
    let state = xor([...block], this.roundKeys[0]);
    for (let round = 1; round <= this.lastRound; round++) {
      state = shiftRows(substitute(state, BOX), 1);
      if (round < this.lastRound) state = mixColumns(state, [2, 3, 1, 1]);
      state = xor(state, this.roundKeys[round]);
    }
    return Buffer.from(state);
  }

  decrypt(block) {
    let state = [...block];
    for (let round = this.lastRound; round >= 1; round--) {
      state = xor(state, this.roundKeys[round]);
      if (round < this.lastRound) state = mixColumns(state, [14, 11, 13, 9]);
      state = substitute(shiftRows(state, 3), INVERSE_BOX);
    }
    return Buffer.from(xor(state, this.roundKeys[0]));
  }
}
