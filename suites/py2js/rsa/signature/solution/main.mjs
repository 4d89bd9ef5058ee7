import { RsaError, byteLength, fromHex, inverse, modularPower, reportingErrors, toHex, totient } from './integers.mjs';
import { sha1 } from './sha1.mjs';
import { sha256 } from './sha256.mjs';

const METHODS = [
  { name: 'SHA-1', hash: sha1, marker: '3021300906052b0e03021a05000414' },
  { name: 'SHA-256', hash: sha256, marker: '3031300d060960864801650304020105000420' },
];

const [command, message, ...operands] = process.argv.slice(2);

const digestHex = (method) => method.hash.digest(Buffer.from(message)).toString('hex');

function blockHex(method, size) {
  const content = method.marker + digestHex(method);
  const needed = content.length / 2;
  if (needed > size - 11)
    throw new RsaError(`${needed} bytes needed for message, but there is only space for ${size - 11}`);
  return `0001${'ff'.repeat(size - needed - 3)}00${content}`;
}

function sign() {
  const [p, q, exponent] = operands.slice(0, 3).map(fromHex);
  const method = METHODS.find(({ name }) => name === operands[3]);
  if (!method) throw new RsaError(`Invalid hash method: ${operands[3]}`);
  const size = byteLength(p * q);
  console.log(toHex(modularPower(fromHex(blockHex(method, size)), inverse(exponent, totient(p, q)), p * q), size));
}

function verify() {
  const [modulus, exponent, signature] = operands.map(fromHex);
  const size = byteLength(modulus);
  const recovered = toHex(modularPower(signature, exponent, modulus), size);
  const method = METHODS.find(({ marker }) => Buffer.from(recovered, 'hex').includes(marker, 0, 'hex'));
  if (!method) throw new RsaError('Verification failed');
  console.log(`${method.name} digest: ${digestHex(method)}`);
  if (recovered !== blockHex(method, size) || operands[2].length !== 2 * size)
    throw new RsaError('Verification failed');
  console.log(`verified with ${method.name}`);
}

reportingErrors(command === 'sign' ? sign : verify);
