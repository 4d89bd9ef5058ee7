import { hmac } from './hashing.mjs';
import { derivedBlocks } from './pbkdf2.mjs';
import { sha256 } from './sha256.mjs';

const ITERATIONS = 3;

const [password, salt, ...steps] = process.argv.slice(2);
const blocks = derivedBlocks(hmac(sha256, Buffer.from(password)), Buffer.from(salt, 'hex'), ITERATIONS);
let buffer = Buffer.alloc(0);
let isClosed = false;

function read(count) {
  while (buffer.length < count) buffer = Buffer.concat([buffer, blocks.next().value]);
  const bytes = buffer.subarray(0, count);
  buffer = buffer.subarray(bytes.length);
  return bytes;
}

for (const step of steps) {
  const [command, count] = step.split(':');
  if (command === 'close') {
    isClosed = true;
  } else if (command === 'state') {
    console.log(`closed: ${isClosed ? 'True' : 'False'}`);
  } else if (isClosed) {
    console.log('error: file-like object is closed');
  } else {
    const bytes = read(Number(count));
    console.log(`[${command === 'hex' ? bytes.toString('hex') : bytes.join(', ')}]`);
  }
}
