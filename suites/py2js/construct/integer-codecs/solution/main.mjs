// Builds and parses fixed-width and variable-length binary integers.

/** An expected failure, whose message is the text to report. */
class Failure extends Error {}

function reportingFailure(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.log(`error: ${error.message}`);
  }
}

class Reader {
  position = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  take(count) {
    const end = this.position + count;
    if (end > this.bytes.length) throw new Failure('StreamError');
    const taken = this.bytes.subarray(this.position, end);
    this.position = end;
    return taken;
  }

  byte() {
    return this.take(1)[0];
  }

  varint() {
    let number = 0n;
    for (let shift = 0n; ; shift += 7n) {
      const byte = this.byte();
      number |= BigInt(byte & 0x7f) << shift;
      if (byte < 0x80) return number;
    }
  }
}

function showHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');
}

function buildVarint(number) {
  const bytes = [];
  let rest = BigInt(number);
  while (rest > 0x7fn) {
    bytes.push(Number(rest & 0x7fn) | 0x80);
    rest >>= 7n;
  }
  return [...bytes, Number(rest)];
}

const varintCodec = {
  build(number) {
    if (number < 0n) throw new Failure('IntegerError');
    return buildVarint(number);
  },
  parse: (reader) => reader.varint(),
};

const zigzagCodec = {
  build: (number) => buildVarint(number < 0n ? -2n * number - 1n : 2n * number),
  parse(reader) {
    const folded = reader.varint();
    return folded % 2n === 0n ? folded / 2n : -(folded + 1n) / 2n;
  },
};

function fixedCodec(bits, signed, littleEndian) {
  const wrap = (number) => (signed ? BigInt.asIntN(bits, number) : BigInt.asUintN(bits, number));
  const reorder = (bytes) => (littleEndian ? Buffer.from(bytes).reverse() : bytes);
  return {
    build(number) {
      if (wrap(number) !== number) {
        throw new Failure(bits === 24 ? 'IntegerError' : 'FormatFieldError');
      }
      const hex = BigInt.asUintN(bits, number).toString(16);
      return reorder(Buffer.from(hex.padStart(bits / 4, '0'), 'hex'));
    },
    parse(reader) {
      const hex = reorder(reader.take(bits / 8)).toString('hex');
      return wrap(BigInt(`0x${hex}`));
    },
  };
}

function codecFor(type) {
  if (type === 'VarInt') return varintCodec;
  if (type === 'ZigZag') return zigzagCodec;
  const [, bits, signedness, order] = type.match(/^Int(\d+)([us])([bl])$/);
  return fixedCodec(Number(bits), signedness === 's', order === 'l');
}

function convert(item, codec) {
  if (!item.startsWith('x')) return showHex(codec.build(BigInt(item)));
  const reader = new Reader(Buffer.from(item.slice(1).replace(/\s/g, ''), 'hex'));
  const number = codec.parse(reader);
  return `${number} from ${reader.position}`;
}

const [type, ...items] = process.argv.slice(2);
const codec = codecFor(type);
for (const item of items) reportingFailure(() => console.log(convert(item, codec)));
