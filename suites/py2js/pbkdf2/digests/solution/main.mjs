import { hmac } from './hashing.mjs';
import { md5 } from './md5.mjs';
import { ITERATIONS_ERROR, deriveKey } from './pbkdf2.mjs';
import { sha224, sha256 } from './sha256.mjs';
import { sha384, sha512 } from './sha512.mjs';

const HASHES = { md5, sha224, sha256, sha384, sha512 };

const [password, salt] = process.argv.slice(2, 4).map((text) => Buffer.from(text));
const [iterations, length] = process.argv.slice(4, 6).map(Number);
for (const name of process.argv.slice(6)) {
  if (iterations < 1) console.log(ITERATIONS_ERROR);
  else console.log(`${name}: ${deriveKey(hmac(HASHES[name], password), salt, iterations, length).toString('hex')}`);
}
