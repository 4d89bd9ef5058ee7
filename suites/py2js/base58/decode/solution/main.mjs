// Decodes Base58 texts and prints each as a Python bytes literal.

const ALPHABET = '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz';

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

function decode(text, alphabet) {
  return toBytes(readNumber(text, alphabet), countLeading(text, alphabet[0]));
}

const ESCAPES = { '\t': '\\t', '\n': '\\n', '\r': '\\r', '\\': '\\\\' };

function escapeByte(char, quote) {
  if (char === quote) return `\\${char}`;
  if (char in ESCAPES) return ESCAPES[char];
  if (char >= ' ' && char <= '~') return char;
  return `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`;
}

/** Quotes a string of one character per byte the way Python does. */
function quoteBytes(bytes) {
  const quote = bytes.includes("'") && !bytes.includes('"') ? '"' : "'";
  return quote + Array.from(bytes, (char) => escapeByte(char, quote)).join('') + quote;
}

for (const text of process.argv.slice(2)) {
  try {
    const bytes = decode(text.trimEnd(), ALPHABET);
    console.log(`${bytes.length} bytes: b${quoteBytes(bytes.toString('latin1'))}`);
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    console.log(`error: ${error.message}`);
  }
}
