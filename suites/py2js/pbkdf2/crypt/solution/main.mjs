import { hmac } from './hashing.mjs';
import { ITERATIONS_ERROR, deriveKey } from './pbkdf2.mjs';
import { sha1 } from './sha1.mjs';

const PREFIX = '$p5k2$';
const DEFAULT_ITERATIONS = 400;

function hashReport(password, setting, salt, iterations) {
  const illegal = /[^A-Za-z0-9./]/.exec(salt);
  if (illegal) return `error: Illegal character '${illegal[0]}' in salt`;
  if (iterations < 1) return ITERATIONS_ERROR;
  const head = [PREFIX, iterations === DEFAULT_ITERATIONS ? '' : iterations.toString(16), '$', salt].join('');
  const key = deriveKey(hmac(sha1, Buffer.from(password)), Buffer.from(head), iterations, 24);
  const hash = [head, key.toString('base64').replaceAll('+', '.')].join('$');
  return `${hash}\n${hash === setting ? 'match' : 'no match'}`;
}

function report(password, setting, iterations = DEFAULT_ITERATIONS) {
  if (/\P{ASCII}/u.test(setting)) return 'error: salt is not ASCII';
  if (!setting.startsWith(PREFIX)) return hashReport(password, setting, setting, Number(iterations));
  const [count, salt, ...rest] = setting.slice(PREFIX.length).split('$');
  if (rest.length === 0) return 'error: not enough values to unpack (expected 3, got 2)';
  if (/^0|[A-F]/.test(count)) return 'error: Invalid salt';
  return hashReport(password, setting, salt, count === '' ? DEFAULT_ITERATIONS : parseInt(count, 16));
}

console.log(report(...process.argv.slice(2)));
