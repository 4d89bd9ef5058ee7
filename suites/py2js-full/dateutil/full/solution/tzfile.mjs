import { DAY, dayNumber, fail } from './calendar.mjs';

const HEADER_SIZE = 44;
const TYPE_SIZE = 6;
const UNIX_EPOCH = dayNumber(1970, 1, 1) * DAY;

export function tzfile(hex) {
  const bytes = Buffer.from(hex.replace(/\s/g, ''), 'hex');
  if (bytes.length < HEADER_SIZE || bytes.toString('latin1', 0, 4) !== 'TZif') fail('not a TZif file');
  const [transitionCount, typeCount, nameSize] = [32, 36, 40].map((position) => bytes.readUInt32BE(position));
  const indexesAt = HEADER_SIZE + 4 * transitionCount;
  const typesAt = indexesAt + transitionCount;
  const namesAt = typesAt + TYPE_SIZE * typeCount;
  if (!typeCount || bytes.length < namesAt) fail('incomplete file');
  const names = bytes.toString('latin1', namesAt, namesAt + nameSize);
  const types = Array.from({ length: typeCount }, (_, index) => {
    const at = typesAt + TYPE_SIZE * index;
    const [name] = names.slice(bytes[at + 5]).split('\0');
    return { name, offset: bytes.readInt32BE(at), isDaylight: bytes[at + 4] !== 0, dst: 0 };
  });
  const initial = types.find((type) => !type.isDaylight) ?? types[0];
  let standard = initial;
  const transitions = Array.from({ length: transitionCount }, (_, index) => {
    const type = types[bytes[indexesAt + index]] ?? fail('unknown type');
    if (!type.isDaylight) standard = type;
    const at = UNIX_EPOCH + bytes.readInt32BE(HEADER_SIZE + 4 * index);
    return { at, type: { ...type, dst: type.offset - standard.offset } };
  });
  return { initial, transitionsNear: () => transitions };
}
