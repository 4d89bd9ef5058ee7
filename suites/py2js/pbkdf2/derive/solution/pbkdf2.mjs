export const ITERATIONS_ERROR = 'error: iterations must be at least 1';

/** Yields the derived blocks. The MAC is a function of the message that already knows the password. */
export function* derivedBlocks(mac, salt, iterations) {
  for (let blockNumber = 1; ; blockNumber++) {
    let link = Buffer.concat([salt, Buffer.alloc(4)]);
    link.writeUInt32BE(blockNumber, salt.length);
    link = mac(link);
    const block = Buffer.from(link);
    for (let round = 1; round < iterations; round++) {
      link = mac(link);
      for (let index = 0; index < block.length; index++) block[index] ^= link[index];
    }
    yield block;
  }
}

export function deriveKey(mac, salt, iterations, length) {
  const blocks = derivedBlocks(mac, salt, iterations);
  let key = Buffer.alloc(0);
  while (key.length < length) key = Buffer.concat([key, blocks.next().value]);
  return key.subarray(0, length);
}
