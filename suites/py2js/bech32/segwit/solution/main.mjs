const CHARSET = 'qpzry9x8gf2tvdw0s3jn54khce6mua7l';
const GENERATOR = [0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3];

function residue(prefix, values) {
  const codes = [...prefix].map((char) => char.charCodeAt(0));
  const expansion = [...codes.map((code) => code >> 5), 0, ...codes.map((code) => code & 31)];
  let check = 1;
  for (const value of [...expansion, ...values]) {
    const top = check >> 25;
    check = ((check & 0x1ffffff) << 5) ^ value;
    for (const [bit, term] of GENERATOR.entries()) {
      if ((top >> bit) & 1) check ^= term;
    }
  }
  return check;
}

function format(prefix, values) {
  const check = residue(prefix, [...values, 0, 0, 0, 0, 0, 0]) ^ 1;
  const checksum = [25, 20, 15, 10, 5, 0].map((shift) => (check >> shift) & 31);
  return `${prefix}1${[...values, ...checksum].map((value) => CHARSET[value]).join('')}`;
}

/** The prefix and data values of a Bech32 string, or null if it is not one. */
function parse(text) {
  if (/[^!-~]/.test(text) || (/[a-z]/.test(text) && /[A-Z]/.test(text))) return null;
  const lower = text.toLowerCase();
  const separator = lower.lastIndexOf('1');
  if (separator < 1 || separator > 83) return null;

  const prefix = lower.slice(0, separator);
  const values = [...lower.slice(separator + 1)].map((char) => CHARSET.indexOf(char));
  if (values.length < 6 || values.includes(-1) || residue(prefix, values) !== 1) return null;
  return { prefix, values: values.slice(0, -6) };
}

/** Cuts `from`-bit values into whole `to`-bit groups; `rest` holds the `spare` bits left over. */
function regroup(values, from, to) {
  const groups = [];
  let rest = 0;
  let spare = 0;
  for (const value of values) {
    rest = (rest << from) | value;
    spare += from;
    while (spare >= to) {
      spare -= to;
      groups.push(rest >> spare);
      rest &= (1 << spare) - 1;
    }
  }
  return { groups, rest, spare };
}

function decode(prefix, address) {
  const parsed = parse(address);
  if (parsed?.prefix !== prefix) return null;

  const [version, ...values] = parsed.values;
  const { groups: program, rest, spare } = regroup(values, 5, 8);
  if (spare >= 5 || rest !== 0) return null;
  if (program.length < 2 || program.length > 40 || version > 16) return null;
  if (version === 0 && program.length !== 20 && program.length !== 32) return null;
  return { version, program: Buffer.from(program) };
}

function encode(prefix, version, program) {
  const { groups, rest, spare } = regroup(program, 8, 5);
  if (spare > 0) groups.push(rest << (5 - spare));
  const address = format(prefix, [version, ...groups]);
  return decode(prefix, address) ? address : null;
}

const [command, prefix, ...rest] = process.argv.slice(2);
if (command === 'encode') {
  const address = encode(prefix, Number(rest[0]), Buffer.from(rest[1], 'hex'));
  console.log(address ? `address: ${address}` : 'error: cannot encode');
} else {
  const witness = decode(prefix, rest[0]);
  console.log(
    witness ? `version: ${witness.version}\nprogram: ${witness.program.toString('hex')}` : 'error: invalid address',
  );
}
