// Lists the valid Bech32 strings that are at most one edit away from a text.

const CHARSET = 'qpzry9x8gf2tvdw0s3jn54khce6mua7l';
const GENERATORS = [0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3];
const CHECKSUM_LENGTH = 6;

function residueOf(values) {
  let residue = 1;
  for (const value of values) {
    const top = residue >> 25;
    residue = ((residue & 0x1ffffff) << 5) ^ value;
    for (const [bit, generator] of GENERATORS.entries()) {
      if ((top >> bit) & 1) residue ^= generator;
    }
  }
  return residue;
}

function expand(prefix) {
  const codes = Array.from(prefix, (char) => char.codePointAt(0));
  return [...codes.map((code) => code >> 5), 0, ...codes.map((code) => code & 31)];
}

/** Returns the prefix and data values, or null if the text is not Bech32. */
function parse(text) {
  if (/[^!-~]/.test(text)) return null;
  if (/[a-z]/.test(text) && /[A-Z]/.test(text)) return null;
  const lower = text.toLowerCase();
  const separator = lower.lastIndexOf('1');
  if (separator < 1 || separator > 83) return null;
  const prefix = lower.slice(0, separator);
  const values = Array.from(lower.slice(separator + 1), (char) => CHARSET.indexOf(char));
  if (values.length < CHECKSUM_LENGTH || values.includes(-1)) return null;
  if (residueOf([...expand(prefix), ...values]) !== 1) return null;
  return { prefix, data: values.slice(0, -CHECKSUM_LENGTH) };
}

function* candidates(text) {
  yield ['unchanged', text];
  for (let at = 0; at <= text.length; at++) {
    const head = text.slice(0, at);
    const tail = text.slice(at);
    for (const char of `${CHARSET}1b`) {
      yield [`insert ${char} at ${at}`, head + char + tail];
      if (tail) yield [`replace ${at} with ${char}`, head + char + tail.slice(1)];
    }
    if (tail) yield [`delete ${at}`, head + tail.slice(1)];
    if (tail.length > 1) yield [`swap ${at}`, head + tail[1] + tail[0] + tail.slice(2)];
  }
}

function toHex(values) {
  const bits = values.map((value) => value.toString(2).padStart(5, '0')).join('');
  const octets = bits.match(/.{1,8}/g) ?? [];
  return Buffer.from(octets.map((octet) => parseInt(octet.padEnd(8, '0'), 2))).toString('hex');
}

const found = new Set();
for (const [name, candidate] of candidates(process.argv[2])) {
  const parsed = parse(candidate);
  if (parsed && !found.has(candidate)) {
    found.add(candidate);
    console.log(`${name}: ${candidate} carries ${toHex(parsed.data)} for ${parsed.prefix}`);
  }
}
if (found.size === 0) console.log('error: beyond repair');
