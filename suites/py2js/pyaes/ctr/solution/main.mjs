import { Aes, CipherError, reportingErrors } from './aes.mjs';
import { keyStreamMode } from './modes.mjs';

const counterHex = (counter) => BigInt.asUintN(128, counter).toString(16).padStart(32, '0');

const [keyHex, start, ...messages] = process.argv.slice(2);
reportingErrors(() => {
  const cipher = new Aes(Buffer.from(keyHex, 'hex'));
  let counter = start === 'default' ? 1n : BigInt(start);
  const encrypt = keyStreamMode(() => cipher.encrypt(Buffer.from(counterHex(counter++), 'hex')));
  for (const message of messages) {
    if (/[\u{100}-\u{10ffff}]/u.test(message)) throw new CipherError('bytes must be in range(0, 256)');
    const ciphertext = encrypt(Buffer.from(message, 'latin1'));
    console.log(`[${ciphertext.toString('hex')}] next ${counterHex(counter)}`);
  }
});
