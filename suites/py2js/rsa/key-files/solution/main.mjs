import { readFileSync } from 'node:fs';
import { RsaError, bitLength, fromHex, inverse, reportingErrors, toHex } from './integers.mjs';

const INTEGER_TAG = 0x02;
const SEQUENCE_TAG = 0x30;
const RSA_IDENTIFIER = '2a864886f70d010101';

const markers = (label) => [`-----BEGIN ${label}-----`, `-----END ${label}-----`];

function readPem(text, label) {
  const [begin, end] = markers(label);
  const lines = text.split('\n').map((line) => line.trim());
  const start = lines.indexOf(begin);
  if (start < 0) throw new RsaError(`No PEM start marker "b'${begin}'" found`);
  const stop = lines.indexOf(end, start);
  const content = lines.slice(start + 1, stop < 0 ? lines.length : stop);
  if (content.includes(begin)) throw new RsaError(`Seen start marker "b'${begin}'" twice`);
  if (stop < 0) throw new RsaError(`No PEM end marker "b'${end}'" found`);
  return Buffer.from(content.filter((line) => !line.includes(':')).join(''), 'base64');
}

/** Lists the bodies of the DER elements that stand in a row. */
function readBodies(bytes) {
  if (bytes.length === 0) return [];
  const start = bytes[1] < 0x80 ? 2 : 2 + bytes[1] - 0x80;
  const length = start === 2 ? bytes[1] : bytes.readUIntBE(2, start - 2);
  return [bytes.subarray(start, start + length), ...readBodies(bytes.subarray(start + length))];
}

const readSequence = (der) => readBodies(readBodies(der)[0]);
const readIntegers = (der) => readSequence(der).map((body) => fromHex(body.toString('hex')));

function writeElement(tag, body) {
  const length = body.length < 0x80 ? [body.length] : [0x81, body.length];
  return Buffer.from([tag, ...length, ...body]);
}

function writeInteger(integer) {
  return writeElement(INTEGER_TAG, Buffer.from(toHex(integer, Math.floor(bitLength(integer) / 8) + 1), 'hex'));
}

function printKey(summary, label, integers) {
  const der = writeElement(SEQUENCE_TAG, Buffer.concat(integers.map(writeInteger)));
  const [begin, end] = markers(label);
  console.log([summary, der.toString('hex'), begin, ...der.toString('base64').match(/.{1,64}/g), end].join('\n'));
}

function rewritePublicKey(der) {
  const integers = readIntegers(der);
  printKey(`PublicKey(${integers.join(', ')})`, 'RSA PUBLIC KEY', integers);
}

function rewritePrivateKey(der) {
  const [version, n, e, d, p, q] = readIntegers(der);
  if (version !== 0n) throw new RsaError(`Unable to read this file, version ${version} != 0`);
  const integers = [version, n, e, d, p, q, d % (p - 1n), d % (q - 1n), inverse(q, p)];
  printKey(`PrivateKey(${n}, ${e}, ${d}, ${p}, ${q})`, 'RSA PRIVATE KEY', integers);
}

function unwrapPublicKey(der) {
  const [algorithm, bitString] = readSequence(der);
  if (readBodies(algorithm)[0].toString('hex') !== RSA_IDENTIFIER) {
    throw new RsaError('This is not a DER-encoded OpenSSL-compatible public key');
  }
  return bitString.subarray(1);
}

const kind = process.argv[2];
const text = readFileSync(0, 'utf8');
reportingErrors(() => {
  if (kind === 'private') rewritePrivateKey(readPem(text, 'RSA PRIVATE KEY'));
  else if (kind === 'public') rewritePublicKey(readPem(text, 'RSA PUBLIC KEY'));
  else rewritePublicKey(unwrapPublicKey(readPem(text, 'PUBLIC KEY')));
});
