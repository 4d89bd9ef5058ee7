// Reads an integer written in one alphabet and writes it in another.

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

const [source, target, text] = process.argv.slice(2);
try {
  const number = readNumber(source.includes(' ') ? text : text.trimEnd(), source);
  const digits = writeNumber(number, target);
  console.log(`number: ${number}`);
  console.log(`digits: [${digits || target[0]}]`);
  console.log(`bare: [${digits}]`);
} catch (error) {
  if (!(error instanceof DecodeError)) throw error;
  console.log(`error: ${error.message}`);
}
