// Shows each step of computing the Bech32 checksum of a prefix and data values.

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

function checksumOf(values) {
  const zeros = new Array(CHECKSUM_LENGTH).fill(0);
  const bits = residueOf([...values, ...zeros]) ^ 1;
  return [25, 20, 15, 10, 5, 0].map((shift) => (bits >> shift) & 31);
}

const [prefix, ...numbers] = process.argv.slice(2);
const data = numbers.map(Number);
const expansion = expand(prefix);
const residue = residueOf([...expansion, ...data]);
const checksum = checksumOf([...expansion, ...data]);

console.log(`expansion: [${expansion.join(', ')}]`);
console.log(`residue: 0x${residue.toString(16).padStart(8, '0')}`);
console.log(`already sealed: ${residue === 1 ? 'True' : 'False'}`);
console.log(`checksum: [${checksum.join(', ')}]`);
if (data.some((value) => value >= CHARSET.length)) {
  console.log('error: value out of range');
} else {
  const characters = [...data, ...checksum].map((value) => CHARSET[value]);
  console.log(`string: ${prefix}1${characters.join('')}`);
}
