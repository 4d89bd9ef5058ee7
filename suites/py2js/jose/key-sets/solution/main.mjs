import { createHmac } from 'node:crypto';
import { JoseError, reportingErrors } from './errors.mjs';
import { parseJson } from './json.mjs';
import { readToken } from './token.mjs';

const HASHES = new Map([
  ['HS256', 'sha256'],
  ['HS384', 'sha384'],
  ['HS512', 'sha512'],
]);

function candidateKeys(text) {
  let keys;
  try {
    keys = parseJson(text);
  } catch {
    return [text];
  }
  if (Array.isArray(keys)) return keys;
  if (!(keys instanceof Map)) return [keys];
  if (keys.has('keys')) return keys.get('keys');
  return keys.has('kty') || keys.size === 0 ? [keys] : [...keys.values()];
}

function secretOf(key) {
  if (key === null || typeof key === 'boolean' || Array.isArray(key)) {
    throw new JoseError('JWKError: Expecting a string- or bytes-formatted key.');
  }
  if (typeof key === 'string' && /ssh-rsa|^\S*-cert-v01@openssh\.com +\S/.test(key)) {
    throw new JoseError(
      'JWKError: The specified key is an asymmetric key or x509 certificate and should not be used as an HMAC secret.',
    );
  }
  if (!(key instanceof Map)) return Buffer.from(String(key));
  const type = key.get('kty') ?? 'None';
  if (type !== 'oct') throw new JoseError(`JWKError: Incorrect key type. Expected: 'oct', Received: ${type}`);
  return Buffer.from(key.get('k'), 'base64url');
}

const [token, keysText, ...allowed] = process.argv.slice(2);
reportingErrors(() => {
  const { header, payload, signature, signedText } = readToken(token, 'JWSError');
  const algorithm = header.alg;
  if (!algorithm) throw new JoseError('JWSError: No algorithm was specified in the JWS header.');
  if (allowed.length > 0 && !allowed.includes(algorithm)) {
    throw new JoseError('JWSError: The specified alg value is not allowed');
  }
  const isVerified = candidateKeys(keysText).some((key) => {
    if (!HASHES.has(algorithm)) throw new JoseError('JWKError: Unable to find an algorithm for key');
    return createHmac(HASHES.get(algorithm), secretOf(key)).update(signedText).digest().equals(signature);
  });
  if (!isVerified) throw new JoseError('JWSError: Signature verification failed.');
  console.log(`payload: ${payload}`);
});
