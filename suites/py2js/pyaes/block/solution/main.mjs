import { Aes, BLOCK_SIZE, CipherError, reportingErrors, xor } from './aes.mjs';

const [keyHex, blockHex, steps] = process.argv.slice(2);
reportingErrors(() => {
  let key = Buffer.from(keyHex, 'hex');
  let block = Buffer.from(blockHex, 'hex');
  let cipher = new Aes(key);
  if (block.length !== BLOCK_SIZE) throw new CipherError('wrong block length');
  for (const step of steps) {
    if (step === 'k') {
      key = xor(key, block);
      cipher = new Aes(key);
      console.log(`key ${key.toString('hex')}`);
    } else {
      block = step === 'e' ? cipher.encrypt(block) : cipher.decrypt(block);
      console.log(`${step} ${block.toString('hex')}`);
    }
  }
});
