import { createHash, createHmac } from 'node:crypto';
import { JoseError, reportingErrors } from './errors.mjs';
import { parseJson, writeJson } from './json.mjs';

const HASHES = new Map([
  ['HS256', 'sha256'],
  ['HS384', 'sha384'],
  ['HS512', 'sha512'],
]);
const ASYMMETRIC_MARKERS = ['ssh-rsa', 'ssh-ed25519', '-----BEGIN PUBLIC KEY-----', '-----BEGIN CERTIFICATE-----'];

function encodeSegment(value, sortKeys) {
  return Buffer.from(writeJson(value, { compact: true, sortKeys })).toString('base64url');
}

const [algorithm, key, claimsText, headersText, accessToken] = process.argv.slice(2);
reportingErrors(() => {
  const hash = HASHES.get(algorithm);
  if (!hash) throw new JoseError(`Algorithm ${algorithm} not supported.`);
  if (ASYMMETRIC_MARKERS.some((marker) => key.includes(marker))) {
    throw new JoseError(
      'The specified key is an asymmetric key or x509 certificate and should not be used as an HMAC secret.',
    );
  }
  const claims = parseJson(claimsText);
  if (accessToken) {
    const digest = createHash(hash).update(accessToken).digest();
    claims.set('at_hash', digest.toString('base64url', 0, digest.length / 2));
  }
  const header = new Map([['typ', 'JWT'], ['alg', algorithm], ...(parseJson(headersText) ?? [])]);
  const signedText = `${encodeSegment(header, true)}.${encodeSegment(claims, false)}`;
  console.log(`${signedText}.${createHmac(hash, key).update(signedText).digest('base64url')}`);
});
