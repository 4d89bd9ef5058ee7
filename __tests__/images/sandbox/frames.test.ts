import fc from 'fast-check';
import { encodeFrame, engineStreamParser, frameParser } from '../../../images/sandbox/frames.ts';

const SEEDED = { seed: 1, numRuns: 300 };

const bytes = fc.uint8Array({ maxLength: 60 }).map((array) => Buffer.from(array));
const frames = fc.array(
  fc.record(
    { type: fc.nat(255), channel: fc.integer({ min: 0, max: 2 ** 32 - 1 }), payload: bytes },
    { noNullPrototype: true },
  ),
);
const cuts = fc.array(fc.nat(40));

function pieces(stream: Buffer, lengths: number[]) {
  let start = 0;
  return [...lengths.map((length) => stream.subarray(start, (start += length))), stream.subarray(start)];
}

function parsed(chunks: Buffer[]) {
  const found = [];
  try {
    chunks.forEach(frameParser((frame) => found.push(frame)));
  } catch (error) {
    found.push(error.message);
  }
  return found;
}

function fromEngine(stream: number, payload: Buffer) {
  const header = Buffer.from([stream, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32BE(payload.length, 4);
  return Buffer.concat([header, payload]);
}

test('frames come out as they went in, wherever both layers are cut and whatever stderr says', () => {
  const property = fc.property(frames, cuts, cuts, bytes, (sent, inner, outer, noise) => {
    const records = pieces(Buffer.concat(sent.map(encodeFrame)), inner).flatMap((piece) => [
      fromEngine(1, piece),
      fromEngine(2, noise),
    ]);
    const found = [];
    const parse = engineStreamParser(
      frameParser((frame) => found.push(frame)),
      () => undefined,
    );
    pieces(Buffer.concat(records), outer).forEach((piece) => parse(piece));
    expect(found).toEqual(sent);
  });
  fc.assert(property, SEEDED);
});

test('a payload that looks like frames stays one payload', () => {
  const property = fc.property(frames, cuts, (forged, lengths) => {
    const frame = { type: 2, channel: 1, payload: Buffer.concat(forged.map(encodeFrame)) };
    expect(parsed(pieces(encodeFrame(frame), lengths))).toEqual([frame]);
  });
  fc.assert(property, SEEDED);
});

test('a stream that is cut short yields only whole frames', () => {
  const property = fc.property(frames, fc.nat(300), (sent, length) => {
    let end = 0;
    const whole = sent.filter((frame) => (end += encodeFrame(frame).length) <= length);
    expect(parsed([Buffer.concat(sent.map(encodeFrame)).subarray(0, length)])).toEqual(whole);
  });
  fc.assert(property, SEEDED);
});

test('noise reads alike however it is cut, and fails only as a corrupt stream', () => {
  const noise = fc.array(fc.constantFrom(0, 0, 0, 0, 1, 3, 255), { size: 'medium' }).map((array) => Buffer.from(array));
  const property = fc.property(noise, cuts, (stream, lengths) => {
    const found = parsed([stream]);
    expect(parsed(pieces(stream, lengths))).toEqual(found);
    for (const message of found.filter((entry) => typeof entry === 'string')) expect(message).toContain('corrupt');
  });
  fc.assert(property, SEEDED);
});
