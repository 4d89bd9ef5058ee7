import { Aes, BLOCK_SIZE, CipherError, reportingErrors } from './aes.mjs';
import { cipherFeedbackMode } from './modes.mjs';

const [keyHex, vectorHex, segmentText, ...steps] = process.argv.slice(2);
reportingErrors(() => {
  const initialVector = Buffer.from(vectorHex, 'hex');
  if (initialVector.length !== BLOCK_SIZE) throw new CipherError('initialization vector must be 16 bytes');
  const segmentSize = Number(segmentText) || 1;
  const convert = cipherFeedbackMode(new Aes(Buffer.from(keyHex, 'hex')), initialVector, segmentSize);
  console.log(`Cipher Feedback (CFB), ${8 * segmentSize}-bit segments`);
  for (const step of steps) {
    const [direction, dataHex] = step.split(':');
    const data = Buffer.from(dataHex, 'hex');
    const isEncrypting = direction === 'e';
    if (data.length % segmentSize === 0) console.log(`${direction}:${convert(data, isEncrypting).toString('hex')}`);
    else console.log(`error: ${isEncrypting ? 'plaintext' : 'ciphertext'} block must be a multiple of segment_size`);
  }
});
