// A hash is an object with a block size and a digest function from bytes to bytes.

export const rotateLeft = (word, count) => (word << count) | (word >>> (32 - count));

/** Pads a message with its length in bits, and cuts it into blocks. */
export function paddedBlocks(message, blockSize, { littleEndian = false } = {}) {
  const blockCount = Math.ceil((message.length + 1 + blockSize / 8) / blockSize);
  const padded = Buffer.concat([message], blockCount * blockSize).fill(0, message.length);
  padded[message.length] = 0x80;
  if (littleEndian) padded.writeUInt32LE(message.length * 8, padded.length - 8);
  else padded.writeUInt32BE(message.length * 8, padded.length - 4);
  const blocks = [];
  for (let offset = 0; offset < padded.length; offset += blockSize)
    blocks.push(padded.subarray(offset, offset + blockSize));
  return blocks;
}

/** Writes 32-bit words as big-endian bytes. */
export function wordsToBytes(words) {
  const bytes = Buffer.alloc(4 * words.length);
  words.forEach((word, index) => bytes.writeInt32BE(word, 4 * index));
  return bytes;
}

/** Returns the HMAC under a key, as a function of the message. */
export function hmac({ blockSize, digest }, key) {
  const paddedKey = Buffer.alloc(blockSize);
  paddedKey.set(key.length > blockSize ? digest(key) : key);
  const innerKey = paddedKey.map((byte) => byte ^ 0x36);
  const outerKey = paddedKey.map((byte) => byte ^ 0x5c);
  return (message) => digest(Buffer.concat([outerKey, digest(Buffer.concat([innerKey, message]))]));
}
