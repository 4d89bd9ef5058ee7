import { createHmac } from 'node:crypto';
import { parseJson } from './json.mjs';
import { JoseError, parseToken, reportErrors } from './token.mjs';

const HASHES = new Map([
  ['HS256', 'sha256'],
  ['HS384', 'sha384'],
  ['HS512', 'sha512'],
]);
const ASYMMETRIC_KEY = /ssh-rsa|^[\t-\r ]*[^\t-\r ]*-cert-v01@openssh\.com[\t-\r ]+[^\t-\r ]/;
const PYTHON_CONSTANTS = new Map([
  [null, 'None'],
  [true, 'True'],
  [false, 'False'],
]);

function candidateKeys(text) {
  let keys;
  try {
    // Numbers stay as written because their text is the secret.
    keys = parseJson(text, String);
  } catch {
    return [text];
  }
  if (Array.isArray(keys)) return keys;
  if (!(keys instanceof Map)) return [keys];
  if (keys.has('keys')) return [...keys.get('keys')];
  return keys.has('kty') || keys.size === 0 ? [keys] : [...keys.values()];
}

function secretOf(key) {
  if (key instanceof Map) {
    const type = key.get('kty') ?? null;
    if (type === 'oct') return Buffer.from(key.get('k'), 'base64url');
    const received = PYTHON_CONSTANTS.get(type) ?? type;
    throw new JoseError('JWKError', `Incorrect key type. Expected: 'oct', Received: ${received}`);
  }
  if (typeof key !== 'string') throw new JoseError('JWKError', 'Expecting a string- or bytes-formatted key.');
  if (ASYMMETRIC_KEY.test(key)) {
    throw new JoseError(
      'JWKError',
      'The specified key is an asymmetric key or x509 certificate and should not be used as an HMAC secret.',
    );
  }
  return Buffer.from(key);
}

reportErrors(() => {
  const [token, keys, ...allowed] = process.argv.slice(2);
  const { header, payload, signature, signedText } = parseToken(token, 'JWSError');
  const algorithm = header.get('alg');
  if (!algorithm) throw new JoseError('JWSError', 'No algorithm was specified in the JWS header.');
  if (allowed.length > 0 && !allowed.includes(algorithm)) {
    throw new JoseError('JWSError', 'The specified alg value is not allowed');
  }
  const matches = (key) => {
    if (!HASHES.has(algorithm)) throw new JoseError('JWKError', 'Unable to find an algorithm for key');
    return createHmac(HASHES.get(algorithm), secretOf(key)).update(signedText).digest().equals(signature);
  };
  if (!candidateKeys(keys).some(matches)) throw new JoseError('JWSError', 'Signature verification failed.');
  console.log(`payload: ${payload}`);
});
