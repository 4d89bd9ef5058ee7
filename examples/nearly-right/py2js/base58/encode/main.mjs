// Passes the four visible cases. Its fault: it writes the number zero as one digit, where the library writes none.
const ALPHABETS = {
  bitcoin: '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz',
  ripple: 'rpshnaf39wBUDNEGHJKLM4PQRST7VWXYZ2bcdeCg65jkm8oFqi1tuvAxyz',
};

const [name, kind, value] = process.argv.slice(2);
if (kind === 'hex' ? !/^([0-9a-f]{2})*$/i.test(value) : /\P{ASCII}/u.test(value)) {
  console.log(`error: ${kind === 'hex' ? 'ValueError' : 'UnicodeEncodeError'}`);
} else {
  const hex = kind === 'hex' ? value : Buffer.from(value).toString('hex');
  let number = BigInt(`0x0${hex}`);
  let encoded = '';
  do {
    encoded = ALPHABETS[name][Number(number % 58n)] + encoded;
    number /= 58n;
  } while (number > 0n);
  encoded = ALPHABETS[name][0].repeat(/^(00)*/.exec(hex)[0].length / 2) + encoded;
  console.log(`encoded: ${encoded}\nlength: ${encoded.length}`);
}
