import { Aes, BLOCK_SIZE, CipherError, reportingErrors } from './aes.mjs';
import { cipherFeedbackMode, convertPieces, keyStreamMode } from './modes.mjs';

const INITIAL_VECTOR = Buffer.from(Array.from({ length: BLOCK_SIZE }, (_, index) => index));

const [direction, modeName, padding, keyHex, ...chunks] = process.argv.slice(2);
const isEncrypting = direction === 'encrypt';

function createMode(cipher) {
  if (modeName === 'ecb') {
    const convertBlock = (block) => (isEncrypting ? cipher.encrypt(block) : cipher.decrypt(block));
    return { unit: BLOCK_SIZE, convert: (data) => convertPieces(data, BLOCK_SIZE, convertBlock) };
  }
  if (modeName === 'ofb') {
    let register = INITIAL_VECTOR;
    const nextBlock = () => {
      register = cipher.encrypt(register);
      return register;
    };
    return { unit: 1, convert: keyStreamMode(nextBlock) };
  }
  const unit = Number(modeName.slice('cfb'.length));
  const feedback = cipherFeedbackMode(cipher, INITIAL_VECTOR, unit);
  return { unit, convert: (data) => feedback(data, isEncrypting) };
}

function finish(rest, convert) {
  if (padding !== 'default' && (padding !== 'none' || modeName.startsWith('cfb'))) {
    throw new CipherError('invalid padding option');
  }
  if (modeName !== 'ecb') return convert(rest);
  if (padding === 'none') {
    if (rest.length !== BLOCK_SIZE) throw new CipherError('invalid data length for final block');
    return convert(rest);
  }
  if (isEncrypting) {
    const missing = BLOCK_SIZE - (rest.length % BLOCK_SIZE);
    return convert(Buffer.concat([rest, Buffer.alloc(missing, missing)]));
  }
  if (rest.length !== BLOCK_SIZE) throw new CipherError('ciphertext block must be 16 bytes');
  const block = convert(rest);
  const padLength = block.at(-1);
  if (padLength > BLOCK_SIZE) throw new CipherError('invalid padding byte');
  return block.subarray(0, padLength === 0 ? 0 : BLOCK_SIZE - padLength);
}

reportingErrors(() => {
  const { unit, convert } = createMode(new Aes(Buffer.from(keyHex, 'hex')));
  let buffer = Buffer.alloc(0);
  for (const chunk of chunks) {
    if (buffer === null) throw new CipherError('already finished feeder');
    if (chunk === 'end') {
      console.log(`end [${finish(buffer, convert).toString('hex')}]`);
      buffer = null;
    } else {
      buffer = Buffer.concat([buffer, Buffer.from(chunk, 'hex')]);
      const length = unit * Math.floor(Math.max(buffer.length - BLOCK_SIZE, 0) / unit);
      console.log(`fed [${convert(buffer.subarray(0, length)).toString('hex')}]`);
      buffer = buffer.subarray(length);
    }
  }
});
