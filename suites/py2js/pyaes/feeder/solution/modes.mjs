import { xor } from './aes.mjs';

/** Converts the data piece by piece. The last piece may be shorter than the others. */
export function convertPieces(data, size, convert) {
  const pieces = [];
  for (let offset = 0; offset < data.length; offset += size) pieces.push(convert(data.subarray(offset, offset + size)));
  return Buffer.concat(pieces);
}

/** Returns a converter that masks data with a key stream, making blocks only when they are needed. */
export function keyStreamMode(nextBlock) {
  const unused = [];
  return (data) =>
    data.map((byte) => {
      if (unused.length === 0) unused.push(...nextBlock());
      return byte ^ unused.shift();
    });
}

/** Returns a cipher feedback converter, whose register is shared by both directions. */
export function cipherFeedbackMode(cipher, initialVector, segmentSize) {
  let register = initialVector;
  return (data, isEncrypting) =>
    convertPieces(data, segmentSize, (segment) => {
      const output = xor(segment, cipher.encrypt(register));
      register = Buffer.concat([register.subarray(segment.length), isEncrypting ? output : segment]);
      return output;
    });
}
