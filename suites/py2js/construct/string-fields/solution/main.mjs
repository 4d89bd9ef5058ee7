// Builds and parses padded, zero-terminated and length-prefixed strings in several encodings.

import { isAscii, isUtf8 } from 'node:buffer';

const PREFIX_SIZES = { byte: 1, word: 2 };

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

function requireValid(condition) {
  if (!condition) throw new Failure('StringError');
}

function codePoints(text) {
  return Array.from(text, (char) => char.codePointAt(0));
}

function decodeUtf8(bytes) {
  requireValid(isUtf8(bytes));
  return bytes.toString('utf8');
}

function checkAscii(bytes) {
  requireValid(isAscii(bytes));
  return bytes;
}

function encodeUtf16(text) {
  return Buffer.from(text, 'utf16le');
}

function decodeUtf16(bytes) {
  const text = bytes.toString('utf16le');
  requireValid(text.isWellFormed());
  return text;
}

function decodeMarkedUtf16(bytes) {
  const isBigEndian = bytes[0] === 0xfe && bytes[1] === 0xff;
  const text = decodeUtf16(isBigEndian ? bytes.swap16() : bytes);
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}

function encodeUtf32(text) {
  const codes = codePoints(text);
  const bytes = Buffer.alloc(4 * codes.length);
  codes.forEach((code, index) => bytes.writeUInt32LE(code, 4 * index));
  return bytes;
}

function decodeUtf32(bytes) {
  let text = '';
  for (let offset = 0; offset < bytes.length; offset += 4) {
    const code = bytes.readUInt32LE(offset);
    requireValid(code < 0xd800 || (code > 0xdfff && code <= 0x10ffff));
    text += String.fromCodePoint(code);
  }
  return text;
}

// Decoders are given whole units only, and may reorder the bytes in place.
const ENCODINGS = {
  ascii: {
    unit: 1,
    encode: (text) => checkAscii(Buffer.from(text)),
    decode: (bytes) => checkAscii(bytes).toString(),
  },
  utf8: { unit: 1, encode: (text) => Buffer.from(text), decode: decodeUtf8 },
  utf16: {
    unit: 2,
    encode: (text) => encodeUtf16(text === '' ? '' : `\ufeff${text}`),
    decode: decodeMarkedUtf16,
  },
  utf_16_le: { unit: 2, encode: encodeUtf16, decode: decodeUtf16 },
  utf_16_be: {
    unit: 2,
    encode: (text) => encodeUtf16(text).swap16(),
    decode: (bytes) => decodeUtf16(bytes.swap16()),
  },
  utf_32_le: { unit: 4, encode: encodeUtf32, decode: decodeUtf32 },
  utf_32_be: {
    unit: 4,
    encode: (text) => encodeUtf32(text).swap32(),
    decode: (bytes) => decodeUtf32(bytes.swap32()),
  },
};

function buildLength(length, size) {
  if (length >= 256 ** size) throw new Failure('FormatFieldError');
  const bytes = Buffer.alloc(size);
  bytes.writeUIntLE(length, 0, size);
  return bytes;
}

function frame(bytes, framing, unit) {
  if (framing === 'terminated') return [...bytes, ...Buffer.alloc(unit)];
  if (framing === 'varint') return [...buildVarint(bytes.length), ...bytes];
  if (framing in PREFIX_SIZES) return [...buildLength(bytes.length, PREFIX_SIZES[framing]), ...bytes];
  const padding = Number(framing) - bytes.length;
  if (padding < 0) throw new Failure('PaddingError');
  return [...bytes, ...Buffer.alloc(padding)];
}

function readTerminated(reader, unit) {
  const units = [];
  for (;;) {
    const next = reader.take(unit);
    if (next.every((byte) => byte === 0)) return Buffer.concat(units);
    units.push(next);
  }
}

/** Keeps everything up to the end of the last unit that is not all zero. */
function stripPadding(bytes, unit) {
  const used = bytes.findLastIndex((byte) => byte !== 0) + 1;
  return bytes.subarray(0, Math.ceil(used / unit) * unit);
}

function unframe(reader, framing, unit) {
  if (framing === 'terminated') return readTerminated(reader, unit);
  if (framing === 'varint') return reader.take(Number(reader.varint()));
  if (framing in PREFIX_SIZES) {
    const size = PREFIX_SIZES[framing];
    return reader.take(reader.take(size).readUIntLE(0, size));
  }
  return stripPadding(reader.take(Number(framing)), unit);
}

function build(text, framing, { unit, encode }) {
  return `[${showHex(frame(encode(text), framing, unit))}]`;
}

function parse(hex, framing, { unit, decode }) {
  const reader = new Reader(Buffer.from(hex.replace(/\s/g, ''), 'hex'));
  const bytes = unframe(reader, framing, unit);
  requireValid(bytes.length % unit === 0);
  const names = codePoints(decode(bytes)).map((code) => `U+${code.toString(16).toUpperCase().padStart(4, '0')}`);
  return [`read ${reader.position}:`, ...names].join(' ');
}

const [framing, encoding, action, payload] = process.argv.slice(2);
const run = action === 'build' ? build : parse;
reportingFailure(() => console.log(run(payload, framing, ENCODINGS[encoding])));
