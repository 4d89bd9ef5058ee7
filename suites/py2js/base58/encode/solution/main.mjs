const ALPHABETS = {
  bitcoin: '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz',
  ripple: 'rpshnaf39wBUDNEGHJKLM4PQRST7VWXYZ2bcdeCg65jkm8oFqi1tuvAxyz',
};

function encode(bytes, alphabet) {
  let zeros = 0;
  while (bytes[zeros] === 0) zeros++;

  let number = bytes.reduce((sum, byte) => sum * 256n + BigInt(byte), 0n);
  let digits = '';
  for (; number > 0n; number /= 58n) digits = alphabet[Number(number % 58n)] + digits;
  return alphabet[0].repeat(zeros) + digits;
}

function run(alphabet, kind, value) {
  if (kind === 'hex' && !/^([0-9a-f]{2})*$/i.test(value)) return 'error: ValueError';
  if (kind === 'text' && /\P{ASCII}/u.test(value)) return 'error: UnicodeEncodeError';

  const encoded = encode(Buffer.from(value, kind === 'hex' ? 'hex' : 'ascii'), ALPHABETS[alphabet]);
  return `encoded: ${encoded}\nlength: ${encoded.length}`;
}

console.log(run(...process.argv.slice(2)));
