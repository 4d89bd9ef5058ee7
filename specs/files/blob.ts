/**
 * The one framing for bytes that we store in a cache or send through the queue: a line of JSON that holds a header and
 * the length of each part, then the parts end to end.
 */
export function packBlob(header: unknown, parts: readonly Buffer[]): Buffer {
  return Buffer.concat([Buffer.from(`${JSON.stringify([header, parts.map(({ length }) => length)])}\n`), ...parts]);
}

/** The parts share the blob's memory. The header's type is the caller's word, since its own `packBlob` wrote it. */
export function unpackBlob<Header>(blob: Buffer): { header: Header; parts: Buffer[] } {
  let offset = blob.indexOf('\n') + 1;
  const [header, lengths] = JSON.parse(blob.toString('utf8', 0, offset)) as [Header, number[]];
  return { header, parts: lengths.map((length) => blob.subarray(offset, (offset += length))) };
}
