// Parses binary data according to a JSON schema and prints the result as an indented tree.

const BYTES_SHOWN = 16;
const CHARACTERS_SHOWN = 32;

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

class EnumValue {
  constructor(name, number) {
    this.name = name;
    this.number = number;
  }
}

function readCString(reader) {
  const bytes = [];
  for (let byte = reader.byte(); byte !== 0; byte = reader.byte()) bytes.push(byte);
  if (bytes.some((byte) => byte > 127)) throw new Failure('StringError');
  return Buffer.from(bytes).toString();
}

/** Returns undefined, having consumed nothing, if the schema does not parse. */
function tryParse(schema, reader, scope) {
  const start = reader.position;
  try {
    return parse(schema, reader, scope);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    reader.position = start;
    return undefined;
  }
}

function parseMeasured(schema, reader, scope) {
  const start = reader.position;
  const value = parse(schema, reader, scope);
  return { value, used: reader.position - start };
}

function resolve(amount, scope) {
  return typeof amount === 'string' ? scope.get(amount) : amount;
}

const ATOMS = {
  u8: (reader) => reader.byte(),
  s16: (reader) => reader.take(2).readInt16BE(),
  u32: (reader) => reader.take(4).readUInt32LE(),
  varint: (reader) => reader.varint(),
  flag: (reader) => reader.byte() !== 0,
  cstring: readCString,
};

// Each form takes its operands, the reader and the members of the enclosing struct so far.
const FORMS = {
  bytes: ([size], reader, scope) => reader.take(resolve(size, scope)),
  const([text], reader) {
    const bytes = reader.take(text.length);
    if (!bytes.equals(Buffer.from(text))) throw new Failure('ConstError');
    return bytes;
  },
  enum([numbers], reader) {
    const byte = reader.byte();
    return new EnumValue(
      Object.keys(numbers).findLast((name) => numbers[name] === byte),
      byte,
    );
  },
  flags([masks], reader) {
    const byte = reader.byte();
    const names = Object.keys(masks).filter((name) => (byte & masks[name]) === masks[name]);
    return new Map(names.map((name) => [name, true]));
  },
  array([count, item], reader, scope) {
    return Array.from({ length: resolve(count, scope) }, () => parse(item, reader, scope));
  },
  counted: ([item], reader, scope) => FORMS.array([reader.byte(), item], reader, scope),
  block([item], reader, scope) {
    const inner = new Reader(reader.take(reader.byte()));
    const values = [];
    for (;;) {
      const value = tryParse(item, inner, scope);
      if (value === undefined) return values;
      values.push(value);
    }
  },
  padded([size, item], reader, scope) {
    const { value, used } = parseMeasured(item, reader, scope);
    if (used > size) throw new Failure('PaddingError');
    reader.take(size - used);
    return value;
  },
  aligned([modulus, item], reader, scope) {
    const { value, used } = parseMeasured(item, reader, scope);
    reader.take((modulus - (used % modulus)) % modulus);
    return value;
  },
  optional: ([item], reader, scope) => tryParse(item, reader, scope) ?? null,
  if: ([name, item], reader, scope) => (scope.get(name) ? parse(item, reader, scope) : null),
  switch([name, ...choices], reader, scope) {
    const choice = choices[scope.get(name)];
    return choice === undefined ? null : parse(choice, reader, scope);
  },
};

function parseStruct(schema, reader) {
  const members = new Map();
  for (const [name, member] of Object.entries(schema)) {
    members.set(name, parse(member, reader, members));
  }
  return members;
}

function parse(schema, reader, scope) {
  if (typeof schema === 'string') return ATOMS[schema](reader);
  if (Array.isArray(schema)) return FORMS[schema[0]](schema.slice(1), reader, scope);
  return parseStruct(schema, reader);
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

function showWithTotal(prefix, text, limit) {
  const shown = prefix + quoteBytes(text.slice(0, limit));
  return text.length > limit ? `${shown}... (truncated, total ${text.length})` : `${shown} (total ${text.length})`;
}

function showMember(value) {
  if (value instanceof EnumValue) return `(enum) ${value.name ?? '(unknown)'} ${value.number}`;
  if (Buffer.isBuffer(value)) return showWithTotal('b', value.toString('latin1'), BYTES_SHOWN);
  if (typeof value === 'string') return showWithTotal('u', value, CHARACTERS_SHOWN);
  return show(value);
}

function showEntries(title, entries) {
  return [title, ...entries].join('\n').replaceAll('\n', '\n    ');
}

function showStruct(members) {
  const visible = [...members].filter(([name]) => !name.startsWith('_'));
  return showEntries(
    'Container: ',
    visible.map(([name, value]) => `${name} = ${showMember(value)}`),
  );
}

function show(value) {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (value instanceof Map) return showStruct(value);
  if (Array.isArray(value)) return showEntries('ListContainer: ', value.map(show));
  if (value instanceof EnumValue) return value.name ?? String(value.number);
  if (Buffer.isBuffer(value)) return `b${quoteBytes(value.toString('latin1'))}`;
  return String(value);
}

const [schemaText, hex] = process.argv.slice(2);
const reader = new Reader(Buffer.from(hex.replace(/\s/g, ''), 'hex'));
reportingFailure(() => console.log(show(parseStruct(JSON.parse(schemaText), reader))));
