import { hmac } from './hashing.mjs';
import { ITERATIONS_ERROR, deriveKey } from './pbkdf2.mjs';
import { sha1 } from './sha1.mjs';

const [password, salt] = process.argv.slice(2, 4).map((text) => Buffer.from(text));
const [length, iterations = 1000] = process.argv.slice(4).map(Number);
if (iterations < 1) console.log(ITERATIONS_ERROR);
else console.log(`key: ${deriveKey(hmac(sha1, password), salt, iterations, length).toString('hex')}`);
