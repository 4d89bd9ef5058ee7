import { byteLength, fromHex, inverse, modularPower, toHex, totient } from './integers.mjs';

const [p, q, exponent, ciphertext] = process.argv.slice(2).map(fromHex);
const blockSize = byteLength(p * q);
const block = Buffer.from(toHex(modularPower(ciphertext, inverse(exponent, totient(p, q)), p * q), blockSize), 'hex');
const separator = block.indexOf(0, 2);
const isGood = process.argv[5].length <= 2 * blockSize && block[0] === 0 && block[1] === 2 && separator >= 10;

console.log(`block size: ${blockSize}`);
console.log(isGood ? `message: [${block.toString('hex', separator + 1)}]` : 'error: Decryption failed');
