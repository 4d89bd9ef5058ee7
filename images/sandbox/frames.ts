/** The numbers here must match `images/supervisor/supervisor.h`. */
export const FRAME = {
  spawn: 1,
  data: 2,
  end: 3,
  signal: 4,
  credit: 5,
  listen: 6,
  stderr: 7,
  exit: 8,
  accept: 9,
  ready: 10,
  fail: 11,
  ping: 12,
  asleep: 13,
  pauseClocks: 14,
} as const;

export const CHUNK_BYTES = 64 * 1024;
export const WINDOW_BYTES = 256 * 1024;

const HEADER_BYTES = 9;
const ENGINE_HEADER_BYTES = 8;
const MAX_PAYLOAD_BYTES = 8 * 2 ** 20;

export interface Frame {
  type: number;
  channel: number;
  payload: Buffer;
}

export function encodeFrame({ type, channel, payload }: Frame): Buffer {
  const header = Buffer.allocUnsafe(HEADER_BYTES);
  header.writeUInt8(type);
  header.writeUInt32LE(channel, 1);
  header.writeUInt32LE(payload.length, 5);
  return Buffer.concat([header, payload]);
}

export function encodeNumbers(...numbers: number[]): Buffer {
  const bytes = Buffer.allocUnsafe(4 * numbers.length);
  numbers.forEach((number, index) => bytes.writeUInt32LE(number, 4 * index));
  return bytes;
}

/** Cuts a byte stream into length-prefixed records, wherever its chunks happen to end. */
function splitter(
  headerBytes: number,
  lengthOf: (header: Buffer) => number,
  onRecord: (header: Buffer, payload: Buffer) => void,
): (chunk: Buffer) => void {
  let pending: Buffer = Buffer.alloc(0);
  return (chunk) => {
    pending = pending.length === 0 ? chunk : Buffer.concat([pending, chunk]);
    while (pending.length >= headerBytes) {
      const length = lengthOf(pending);
      if (length > MAX_PAYLOAD_BYTES) throw new Error(`the container's stream is corrupt: a frame of ${length} bytes`);
      if (pending.length < headerBytes + length) return;
      const record = pending;
      pending = pending.subarray(headerBytes + length);
      onRecord(record, record.subarray(headerBytes, headerBytes + length));
    }
  };
}

/** Returns a function to feed the supervisor's stdout to. */
export function frameParser(onFrame: (frame: Frame) => void): (chunk: Buffer) => void {
  return splitter(
    HEADER_BYTES,
    (header) => header.readUInt32LE(5),
    (header, payload) => onFrame({ type: header.readUInt8(), channel: header.readUInt32LE(1), payload }),
  );
}

/** Returns a function to feed an attached stream to. The engine's own error messages go with stderr, never stdout. */
export function engineStreamParser(
  onStdout: (bytes: Buffer) => void,
  onStderr: (bytes: Buffer) => void,
): (chunk: Buffer) => void {
  return splitter(
    ENGINE_HEADER_BYTES,
    (header) => header.readUInt32BE(4),
    (header, payload) => (header[0] === 1 ? onStdout : onStderr)(payload),
  );
}
