import { createHash, createHmac } from 'node:crypto';
import { formatJson, parseJson } from './json.mjs';
import { JoseError, parseObject, parseToken, reportErrors } from './token.mjs';

const NOW = 1000n;
const REQUIRED_ORDER = ['aud', 'iat', 'exp', 'nbf', 'iss', 'sub', 'jti', 'at_hash'];

const expected = Object.fromEntries(parseJson(process.argv[3]));
const options = expected.options ?? new Map();
const leeway = options.get('leeway') ?? 0n;

const isString = (value) => typeof value === 'string';
const asList = (value) => (Array.isArray(value) ? value : [value]);

function demand(condition, message, errorName = 'JWTClaimsError') {
  if (!condition) throw new JoseError(errorName, message);
}

function readTime(value, label) {
  demand(!isString(value) || /^-?\d+$/.test(value), `${label} must be an integer.`);
  return BigInt(value);
}

const CHECKS = {
  iat(value) {
    readTime(value, 'Issued At claim (iat)');
  },
  nbf(value) {
    demand(readTime(value, 'Not Before claim (nbf)') <= NOW + leeway, 'The token is not yet valid (nbf)');
  },
  exp(value) {
    const time = readTime(value, 'Expiration Time claim (exp)');
    demand(time >= NOW - leeway, 'Signature has expired.', 'ExpiredSignatureError');
  },
  aud(value) {
    demand(asList(value).every(isString), 'Invalid claim format in token');
    demand(asList(value).includes(expected.audience), 'Invalid audience');
  },
  iss(value) {
    demand(expected.issuer === undefined || asList(expected.issuer).includes(value), 'Invalid issuer');
  },
  sub(value) {
    demand(isString(value), 'Subject must be a string.');
    demand(expected.subject === undefined || value === expected.subject, 'Invalid subject');
  },
  jti(value) {
    demand(isString(value), 'JWT ID must be a string.');
  },
  at_hash(value) {
    demand(expected.access_token, 'No access_token provided to compare against at_hash claim.');
    const hash = createHash('sha256').update(expected.access_token).digest().subarray(0, 16);
    demand(value === hash.toString('base64url'), 'at_hash claim does not match access_token.');
  },
};

reportErrors(() => {
  const { payload, signature, signedText } = parseToken(process.argv[2], 'JWTError');
  if (options.get('verify_signature') !== false) {
    const correct = createHmac('sha256', 'secret').update(signedText).digest();
    demand(correct.equals(signature), 'Signature verification failed.', 'JWTError');
  }
  const claims = parseObject(payload, 'payload', 'JWTError');
  const required = REQUIRED_ORDER.filter((name) => options.get(`require_${name}`));
  for (const name of required) demand(claims.has(name), `missing required key "${name}" among claims`, 'JWTError');
  for (const [name, check] of Object.entries(CHECKS)) {
    const enabled = required.includes(name) || options.get(`verify_${name}`) !== false;
    if (enabled && (claims.has(name) || name === 'iss')) check(claims.get(name));
  }
  const sorted = new Map([...claims.keys()].sort().map((name) => [name, claims.get(name)]));
  console.log(`accepted: ${formatJson(sorted)}`);
});
