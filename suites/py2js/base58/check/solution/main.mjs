// Seals bytes as Base58Check text, or opens such a text and verifies its checksum.

import { createHash } from 'node:crypto';

const ALPHABETS = {
  bitcoin: '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz',
  ripple: 'rpshnaf39wBUDNEGHJKLM4PQRST7VWXYZ2bcdeCg65jkm8oFqi1tuvAxyz',
};
const CHECKSUM_SIZE = 4;

class DecodeError extends Error {}

function readNumber(text, alphabet) {
  let number = 0n;
  for (const char of text) {
    const digit = alphabet.lastIndexOf(char);
    if (digit < 0) throw new DecodeError(`Invalid character '${char}'`);
    number = number * BigInt(alphabet.length) + BigInt(digit);
  }
  return number;
}

/** Zero is written with no digits at all. */
function writeNumber(number, alphabet) {
  const base = BigInt(alphabet.length);
  let text = '';
  for (let rest = number; rest > 0n; rest /= base) {
    text = alphabet[Number(rest % base)] + text;
  }
  return text;
}

function countLeading(items, wanted) {
  let count = 0;
  while (items[count] === wanted) count++;
  return count;
}

function toBytes(number, leadingZeros) {
  const hex = number === 0n ? '' : number.toString(16);
  const padding = '0'.repeat(2 * leadingZeros + (hex.length % 2));
  return Buffer.from(padding + hex, 'hex');
}

function encode(bytes, alphabet) {
  const number = BigInt(`0x0${bytes.toString('hex')}`);
  return alphabet[0].repeat(countLeading(bytes, 0)) + writeNumber(number, alphabet);
}

function decode(text, alphabet) {
  return toBytes(readNumber(text, alphabet), countLeading(text, alphabet[0]));
}

function sha256(bytes) {
  return createHash('sha256').update(bytes).digest();
}

function checksum(bytes) {
  return sha256(sha256(bytes)).subarray(0, CHECKSUM_SIZE);
}

function seal(hex, alphabet) {
  const data = Buffer.from(hex.replace(/\s/g, ''), 'hex');
  return encode(Buffer.concat([data, checksum(data)]), alphabet);
}

function unseal(text, alphabet) {
  const bytes = decode(text, alphabet);
  const data = bytes.subarray(0, -CHECKSUM_SIZE);
  if (!checksum(data).equals(bytes.subarray(-CHECKSUM_SIZE))) {
    throw new DecodeError('Invalid checksum');
  }
  return `version: ${data[0] ?? 'none'}\nbody: ${data.subarray(1).toString('hex')}`;
}

const [command, alphabetName, value] = process.argv.slice(2);
try {
  const run = command === 'seal' ? seal : unseal;
  console.log(run(value, ALPHABETS[alphabetName]));
} catch (error) {
  if (!(error instanceof DecodeError)) throw error;
  console.log(`error: ${error.message}`);
}
