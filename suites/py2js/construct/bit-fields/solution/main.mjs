/** An error whose message is the line to print. */
class Failure extends Error {}

function parseMember(word) {
  const match = /^(.+):(?:flag|([usUS])(\d+))(?:\*(\d+))?$/.exec(word);
  if (!match) return { width: Number(word), count: 1 };
  const [, name, letter = '', width = 1, count] = match;
  return {
    name,
    isFlag: letter === '',
    signed: /s/i.test(letter),
    swapped: /[US]/.test(letter),
    isArray: count !== undefined,
    width: Number(width),
    count: Number(count ?? 1),
  };
}

const sizeOf = ({ width, count }) => width * count;
const reorder = ({ swapped }, bits) => (swapped ? bits.match(/.{8}/g).reverse().join('') : bits);
const truncate = ({ signed, width }, value) => (signed ? BigInt.asIntN(width, value) : BigInt.asUintN(width, value));

function parseItem(member, bits) {
  if (member.isFlag) return bits === '1';
  if (member.swapped && member.width % 8 !== 0) throw new Failure(`IntegerError at (parsing) -> ${member.name}`);
  return truncate(member, BigInt(`0b${reorder(member, bits)}`));
}

function parse(members, bits) {
  const values = new Map();
  let start = 0;
  for (const member of members) {
    const { name, width, count, isArray } = member;
    if (name) {
      const items = [];
      for (let at = start; items.length < count; at += width) items.push(parseItem(member, bits.slice(at, at + width)));
      values.set(name, isArray ? items : items[0]);
    }
    start += sizeOf(member);
  }
  return values;
}

function buildItem(member, value) {
  const integer = BigInt(value);
  if (truncate(member, integer) !== integer) throw new Failure(`IntegerError at (building) -> ${member.name}`);
  return reorder(member, BigInt.asUintN(member.width, integer).toString(2).padStart(member.width, '0'));
}

function buildMember(member, value) {
  if (!member.name) return '0'.repeat(member.width);
  const items = member.isArray ? value : [value];
  if (items.length !== member.count) throw new Failure(`RangeError at (building) -> ${member.name}`);
  return items.map((item) => buildItem(member, item)).join('');
}

/** Integers are read as strings, so that none is rounded. */
const parseChanges = (json) =>
  JSON.parse(json.replace(/"[^"]*"|(-?\d+)/g, (token, integer) => (integer ? `"${token}"` : token)));
const toJson = (value) => (Array.isArray(value) ? `[${value.join(', ')}]` : String(value));
const hexToBits = (hex) => hex.replace(/./g, (digit) => parseInt(digit, 16).toString(2).padStart(4, '0'));
const bitsToHex = (bits) => bits.replace(/.{4}/g, (nibble) => parseInt(nibble, 2).toString(16));

function run(layout, hex, changes) {
  const members = layout.split(' ').map(parseMember);
  const size = members.reduce((sum, member) => sum + sizeOf(member), 0) / 8;
  console.log(`size: ${size}`);
  if (hex.length < 2 * size) throw new Failure('StreamError at (parsing)');

  const values = parse(members, hexToBits(hex));
  console.log(`{${[...values].map(([name, value]) => `"${name}": ${toJson(value)}`).join(', ')}}`);

  const changed = new Map([...values, ...Object.entries(parseChanges(changes))]);
  console.log(bitsToHex(members.map((member) => buildMember(member, changed.get(member.name))).join('')));
}

try {
  run(...process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.log(`error: ${error.message}`);
}
