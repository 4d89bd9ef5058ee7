import { createHash, createHmac } from 'node:crypto';
import { JoseError, reportingErrors } from './errors.mjs';
import { parseJson, writeJson } from './json.mjs';
import { readToken } from './token.mjs';

const NOW = 1000;
const REQUIREMENT_ORDER = ['aud', 'iat', 'exp', 'nbf', 'iss', 'sub', 'jti', 'at_hash'];

const [token, expectationsText] = process.argv.slice(2);
const { audience, subject, issuer, access_token: accessToken, options = {} } = JSON.parse(expectationsText);
const leeway = options.leeway ?? 0;

const claimError = (message) => new JoseError(`JWTClaimsError: ${message}`);
const asList = (value) => (Array.isArray(value) ? value : [value]);
const isString = (value) => typeof value === 'string';

function readTime(value, title) {
  if (isString(value) && !/^-?\d+$/.test(value)) throw claimError(`${title} must be an integer.`);
  return Number(value);
}

const CHECKS = {
  iat(value) {
    readTime(value, 'Issued At claim (iat)');
  },
  nbf(value) {
    if (readTime(value, 'Not Before claim (nbf)') > NOW + leeway) throw claimError('The token is not yet valid (nbf)');
  },
  exp(value) {
    if (readTime(value, 'Expiration Time claim (exp)') < NOW - leeway) {
      throw new JoseError('ExpiredSignatureError: Signature has expired.');
    }
  },
  aud(value) {
    if (!asList(value).every(isString)) throw claimError('Invalid claim format in token');
    if (!asList(value).includes(audience)) throw claimError('Invalid audience');
  },
  iss(value) {
    if (issuer !== undefined && !asList(issuer).includes(value)) throw claimError('Invalid issuer');
  },
  sub(value) {
    if (!isString(value)) throw claimError('Subject must be a string.');
    if (subject !== undefined && value !== subject) throw claimError('Invalid subject');
  },
  jti(value) {
    if (!isString(value)) throw claimError('JWT ID must be a string.');
  },
  at_hash(value) {
    if (accessToken === undefined) throw claimError('No access_token provided to compare against at_hash claim.');
    const expected = createHash('sha256').update(accessToken).digest().toString('base64url', 0, 16);
    if (value !== expected) throw claimError('at_hash claim does not match access_token.');
  },
};

function readClaims() {
  const { payload, signature, signedText } = readToken(token, 'JWTError');
  const expected = createHmac('sha256', 'secret').update(signedText).digest();
  if (options.verify_signature !== false && !expected.equals(signature)) {
    throw new JoseError('JWTError: Signature verification failed.');
  }
  const claims = parseJson(payload.toString());
  if (!(claims instanceof Map)) throw new JoseError('JWTError: Invalid payload string: must be a json object');
  return claims;
}

reportingErrors(() => {
  const claims = readClaims();
  const missing = REQUIREMENT_ORDER.find((name) => options[`require_${name}`] && !claims.has(name));
  if (missing) throw new JoseError(`JWTError: missing required key "${missing}" among claims`);
  for (const [name, check] of Object.entries(CHECKS)) {
    const isEnabled = options[`require_${name}`] || options[`verify_${name}`] !== false;
    if (isEnabled && (claims.has(name) || name === 'iss')) check(claims.get(name));
  }
  console.log(`accepted: ${writeJson(claims, { sortKeys: true })}`);
});
