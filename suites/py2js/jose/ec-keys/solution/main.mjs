import { BASE_POINT, isOnCurve, multiply, verify } from './curve.mjs';
import { JoseError, reportingErrors } from './errors.mjs';
import { sha256 } from './sha256.mjs';

const PUBLIC_KEY_PREFIX = Buffer.from('3059301306072a8648ce3d020106082a8648ce3d03010703420004', 'hex');

const toInteger = (bytes) => BigInt(`0x0${bytes.toString('hex')}`);
const toBytes = (integer) => Buffer.from(integer.toString(16).padStart(64, '0'), 'hex');
const readNumber = (text) => toInteger(Buffer.from(text, 'base64url'));

/** Returns the numbers of the key: x and y, and also d if it is private. */
function loadKey(jwk) {
  if (jwk.kty !== 'EC') throw new JoseError(`Incorrect key type. Expected: 'EC', Received: ${jwk.kty}`);
  if (!['crv', 'x', 'y'].every((name) => name in jwk)) throw new JoseError('Mandatory parameters are missing');
  if ('d' in jwk) {
    const secret = readNumber(jwk.d);
    return { ...multiply(secret, BASE_POINT), d: secret };
  }
  const point = { x: readNumber(jwk.x), y: readNumber(jwk.y) };
  if (!isOnCurve(point)) throw new JoseError(`Point: ${point.x}, ${point.y} is not a valid point`);
  return point;
}

function printKey(key) {
  const numbers = Object.entries(key).map(([name, number]) => `"${name}": "${toBytes(number).toString('base64url')}"`);
  console.log(
    `${'d' in key ? 'private' : 'public'} {"alg": "ES256", "kty": "EC", "crv": "P-256", ${numbers.join(', ')}}`,
  );
  const body = Buffer.concat([PUBLIC_KEY_PREFIX, toBytes(key.x), toBytes(key.y)]).toString('base64');
  console.log(['-----BEGIN PUBLIC KEY-----', ...body.match(/.{1,76}/g), '-----END PUBLIC KEY-----'].join('\n'));
}

function isGoodSignature(key, message, signature) {
  if (signature.length !== 64) return false;
  const digest = toInteger(sha256(Buffer.from(message)));
  return verify(key, digest, toInteger(signature.subarray(0, 32)), toInteger(signature.subarray(32)));
}

const [jwkText, message, signature] = process.argv.slice(2);
reportingErrors(() => {
  const key = loadKey(JSON.parse(jwkText));
  printKey(key);
  if (signature !== undefined) {
    console.log(`signature: ${isGoodSignature(key, message, Buffer.from(signature, 'base64url')) ? 'good' : 'bad'}`);
  }
});
