import { ITERATIONS_ERROR, deriveKey } from './pbkdf2.mjs';

function toyMac(key, message, width) {
  const state = Buffer.from(Array.from({ length: width }, (_, index) => index));
  let carry = 2166136261;
  Buffer.concat([key, Buffer.of(0xff), message, Buffer.alloc(width)]).forEach((byte, index) => {
    carry = Math.imul(carry ^ byte, 16777619);
    state[index % width] ^= carry >>> 24;
  });
  return state;
}

const [password, salt] = process.argv.slice(2, 4).map((text) => Buffer.from(text));
const [iterations, width, length] = process.argv.slice(4).map(Number);
if (iterations < 1) {
  console.log(ITERATIONS_ERROR);
} else {
  const key = deriveKey((message) => toyMac(password, message, width), salt, iterations, length);
  console.log(Array.from(key, (byte) => byte.toString(16).padStart(2, '0')).join(':'));
}
