// Decodes texts in a given alphabet, repairing look-alike characters, and encodes them again.

const LOOK_ALIKES = ['0Oo', 'Il1'];

class DecodeError extends Error {}

function readNumber(text, alphabet) {
  let number = 0n;
  for (const char of text) {
    const digit = alphabet.lastIndexOf(char);
    if (digit < 0) throw new DecodeError(`Invalid character '${char}'`);
    number = number * BigInt(alphabet.length) + BigInt(digit);
  }
  return number;
}

/** Zero is written with no digits at all. */
function writeNumber(number, alphabet) {
  const base = BigInt(alphabet.length);
  let text = '';
  for (let rest = number; rest > 0n; rest /= base) {
    text = alphabet[Number(rest % base)] + text;
  }
  return text;
}

function countLeading(items, wanted) {
  let count = 0;
  while (items[count] === wanted) count++;
  return count;
}

function toBytes(number, leadingZeros) {
  const hex = number === 0n ? '' : number.toString(16);
  const padding = '0'.repeat(2 * leadingZeros + (hex.length % 2));
  return Buffer.from(padding + hex, 'hex');
}

function encode(bytes, alphabet) {
  const number = BigInt(`0x0${bytes.toString('hex')}`);
  return alphabet[0].repeat(countLeading(bytes, 0)) + writeNumber(number, alphabet);
}

function repair(char, alphabet) {
  const group = LOOK_ALIKES.find((members) => members.includes(char)) ?? '';
  const known = [...group].filter((member) => alphabet.includes(member));
  return known.length === 1 ? known[0] : char;
}

function decodeLeniently(text, alphabet) {
  const repaired = Array.from(text, (char) => repair(char, alphabet));
  return toBytes(readNumber(repaired, alphabet), countLeading(text, alphabet[0]));
}

const [alphabet, ...texts] = process.argv.slice(2);
for (const text of texts) {
  try {
    const bytes = decodeLeniently(text, alphabet);
    const canonical = encode(bytes, alphabet);
    const verdict = canonical === text ? 'kept' : 'fixed';
    console.log(`${verdict} [${canonical}] [${bytes.toString('hex')}]`);
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    console.log(`error: ${error.message}`);
  }
}
