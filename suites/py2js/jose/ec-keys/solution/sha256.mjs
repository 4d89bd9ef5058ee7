function firstPrimes(count) {
  const primes = [];
  for (let candidate = 2; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
  }
  return primes;
}

const fractionBits = (root) => Math.floor((root % 1) * 2 ** 32);
const INITIAL_STATE = firstPrimes(8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = firstPrimes(64).map((prime) => fractionBits(Math.cbrt(prime)));

const rotate = (word, count) => (word >>> count) | (word << (32 - count));

function compress(state, block) {
  const words = Array.from({ length: 16 }, (_, index) => block.readInt32BE(4 * index));
  for (let step = 16; step < 64; step++) {
    const [early, late] = [words[step - 15], words[step - 2]];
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

export function sha256(message) {
  const padded = Buffer.alloc(Math.ceil((message.length + 9) / 64) * 64);
  padded.set(message);
  padded[message.length] = 0x80;
  padded.writeBigUInt64BE(BigInt(message.length * 8), padded.length - 8);
  let state = INITIAL_STATE;
  for (let offset = 0; offset < padded.length; offset += 64) state = compress(state, padded.subarray(offset));
  const digest = Buffer.alloc(32);
  state.forEach((word, index) => digest.writeInt32BE(word, 4 * index));
  return digest;
}
