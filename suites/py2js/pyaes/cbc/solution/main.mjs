import { decryptBlock, encryptBlock, expandKey, xor } from './aes.mjs';

const BLOCK = 16;

class InputError extends Error {}

function blocksOf(bytes) {
  const count = Math.ceil(bytes.length / BLOCK);
  return Array.from({ length: count }, (_, i) => bytes.subarray(i * BLOCK, (i + 1) * BLOCK));
}

function encrypt(roundKeys, iv, data) {
  const padding = BLOCK - (data.length % BLOCK);
  const output = [];
  for (const block of blocksOf(Buffer.concat([data, Buffer.alloc(padding, padding)]))) {
    output.push(encryptBlock(roundKeys, xor(block, output.at(-1) ?? iv)));
  }
  return Buffer.concat(output);
}

function decrypt(roundKeys, iv, data) {
  if (data.length === 0 || data.length % BLOCK !== 0) throw new InputError('ciphertext block must be 16 bytes');
  const blocks = blocksOf(data);
  const padded = Buffer.concat(blocks.map((block, i) => xor(decryptBlock(roundKeys, block), blocks[i - 1] ?? iv)));
  const padding = padded.at(-1);
  if (padding > BLOCK) throw new InputError('invalid padding byte');
  return padded.subarray(0, padded.length - (padding || BLOCK));
}

const [command, ...hex] = process.argv.slice(2);
const [key, iv, data] = hex.map((text) => Buffer.from(text, 'hex'));
try {
  if (iv.length !== BLOCK) throw new InputError('initialization vector must be 16 bytes');
  if (![16, 24, 32].includes(key.length)) throw new InputError('Invalid key size');
  const result = (command === 'encrypt' ? encrypt : decrypt)(expandKey(key), iv, data);
  console.log(`bytes: ${result.length}`);
  for (const block of blocksOf(result)) console.log(block.toString('hex'));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.log(`error: ${error.message}`);
}
