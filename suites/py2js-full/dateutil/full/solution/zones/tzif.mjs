import { Buffer } from 'node:buffer';
import { InputError } from '../errors.mjs';
import { Zone } from './zone.mjs';

const MAGIC = 'TZif';
const TRANSITION_COUNT_POSITION = 32;
const TYPE_COUNT_POSITION = 36;
const HEADER_SIZE = 44;
const TIME_SIZE = 4;
const TYPE_SIZE = 6;

function readTypes(data, start, count) {
  const namesStart = start + count * TYPE_SIZE;
  return Array.from({ length: count }, (unused, index) => {
    const position = start + index * TYPE_SIZE;
    const nameStart = namesStart + data[position + 5];
    return {
      offset: data.readInt32BE(position),
      isDaylight: data[position + 4] !== 0,
      name: data.toString('utf8', nameStart, data.indexOf(0, nameStart)),
    };
  });
}

export function readTzifZone(hexDigits) {
  const data = Buffer.from(hexDigits.replace(/\s/g, ''), 'hex');
  if (data.toString('latin1', 0, MAGIC.length) !== MAGIC) throw new InputError('The data is not a TZif file.');
  const transitionCount = data.readUInt32BE(TRANSITION_COUNT_POSITION);
  const typeIndexesStart = HEADER_SIZE + transitionCount * TIME_SIZE;
  const types = readTypes(data, typeIndexesStart + transitionCount, data.readUInt32BE(TYPE_COUNT_POSITION));

  const initial = types.find((type) => !type.isDaylight) ?? types[0];
  const transitions = [];
  let standardOffset = initial.offset;
  for (let index = 0; index < transitionCount; index++) {
    const { name, offset, isDaylight } = types[data[typeIndexesStart + index]];
    if (!isDaylight) standardOffset = offset;
    transitions.push({
      at: data.readInt32BE(HEADER_SIZE + index * TIME_SIZE),
      offsetBefore: (transitions.at(-1)?.observance ?? initial).offset,
      observance: { name, offset, saving: offset - standardOffset },
    });
  }
  return new Zone({ name: initial.name, offset: initial.offset, saving: 0 }, () => transitions);
}
