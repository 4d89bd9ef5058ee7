import {
  type Call,
  type Field,
  fits,
  isRecord,
  itemsOf,
  type Json,
  type Shape,
} from '../../../../oracle/survey/shape.ts';
import type { Random } from '../../../../oracle/vary/random.ts';
import { mutateSequence } from '../../../../oracle/vary/sequence.ts';
import { mutateBytes, mutateText } from '../../../../oracle/vary/text.ts';

const WORDS = 'apple box city data HTTP item key leaf mouse name Order person quiz status user value x Zebra'.split(
  ' ',
);
const SEPARATORS = [' ', ' ', '_', '-', '', '.', ', ', '/', '\n'];
const TEXTS = [
  ...['', ' ', 'a', 'A', 'level', 'Hello, World!', '  two  spaces ', 'camelCaseName', 'Crème brûlée', 'tab\tstop'],
  ...['7', '-42', '3.25', '0x1F', '1.4.2', '2.0.0-rc.1+b5', '10.0.3.17', '2021-06-15', 'deadBEEF', 'aGVsbG8=', '%41b'],
  ...['ann@example.com', 'https://example.com/a?b=1', '<b>bold</b>', '{"a": [1]}', '(a[b]{c})', '"quoted"', 'aaabbc'],
];
const POWERS = [7, 8, 10, 15, 16, 20, 31, 32, 63, 64];

function many<T>(random: Random, most: number, make: () => T): T[] {
  return Array.from({ length: 1 + random.below(most) }, make);
}

function freshText(hints: Json[], random: Random): string {
  const known = hints.filter((hint) => typeof hint === 'string');
  const word = (): string => random.pick(known.length > 0 && random.oneIn(2) ? known : WORDS);
  const capital = (text: string): string => text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
  return random.pick([
    () => random.pick(TEXTS),
    word,
    () => many(random, 4, word).join(random.pick(SEPARATORS)),
    () => many(random, 3, word).map(capital).join(random.pick(SEPARATORS)),
    () => many(random, 4, () => random.pick(known.length > 0 ? known : TEXTS)).join(''),
    () => String(freshInteger([], random)),
  ])();
}

function freshInteger(hints: Json[], random: Random): number {
  const known = hints.filter((hint) => Number.isSafeInteger(hint)) as number[];
  const size = random.pick([
    () => random.below(4),
    () => random.below(13),
    () => random.below(130),
    () => random.below(5000),
    () => random.below(10 ** (1 + random.below(9))) * 10 ** random.pick([0, 0, 0, 3, 6]),
    () => random.pick(known.length > 0 ? known : [10, 100, 1000]) * random.pick([1, 1, 1, 2, 7]) + random.below(3) - 1,
  ])();
  return random.oneIn(7) ? 0 - size : size;
}

function freshBounded([least, most]: [string, string], hints: Json[], random: Random): Json {
  const [low, span] = [BigInt(least), BigInt(most) - BigInt(least) + 1n];
  const edge = 2n ** BigInt(random.pick(POWERS)) - BigInt(random.below(2));
  const wide = BigInt(random.below(2 ** 32)) * 2n ** 32n + BigInt(random.below(2 ** 32));
  const drawn = random.oneIn(8) ? random.pick([edge, wide]) : BigInt(freshInteger(hints, random));
  const inside = drawn < low && low === 0n ? -drawn : drawn;
  const value = low + ((((inside - low) % span) + span) % span);
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

export function fresh(shape: Shape, hints: Json[], random: Random): Json {
  const fraction = (): number => freshInteger(hints, random) / random.pick([1, 1, 2, 10, 100, 1000]);
  const moment = (): string => new Date(random.below(2 ** 31) * 1000).toISOString();
  const item = (): Json => fresh(random.pick(itemsOf(shape as { items?: Shape[] })), hints, random);
  switch (shape.type) {
    case 'string':
      return freshText(hints, random);
    case 'bytes':
      return random.oneIn(2)
        ? Buffer.from(freshText(hints, random)).toString('latin1')
        : String.fromCharCode(...many(random, random.pick([4, 40, 280]), () => random.below(256)));
    case 'integer':
      return shape.range ? freshBounded(shape.range, hints, random) : freshInteger(hints, random);
    case 'float':
    case 'timedelta':
      return fraction();
    case 'decimal':
      return fraction().toFixed(random.below(4));
    case 'boolean':
      return random.oneIn(2);
    case 'date':
    case 'datetime':
      return moment().slice(0, shape.type === 'date' ? 10 : 19);
    case 'choice':
      return random.pick(shape.values);
    case 'list':
    case 'tuple':
    case 'set':
      return random.oneIn(10) ? [] : many(random, 7, item);
    case 'dict':
      return Object.fromEntries(many(random, 4, () => [freshText(hints, random), item()] as const));
    default:
      return null;
  }
}

function nudged(value: Json, shape: Shape, hints: Json[], random: Random): Json {
  const other = fresh(shape, hints, random);
  if (typeof value === 'number' && shape.type !== 'choice') {
    return random.pick([value + 1, value - 1, value * 10, 0 - value, Math.trunc(value / 2), value + random.below(100)]);
  }
  if (typeof value === 'string' && typeof other === 'string') {
    if (shape.type === 'string') return random.oneIn(5) ? value + other : mutateText(value, other, random);
    if (shape.type !== 'bytes') return other;
    return mutateBytes(Buffer.from(value, 'latin1'), Buffer.from(other, 'latin1'), random).toString('latin1');
  }
  if (Array.isArray(value) && Array.isArray(other)) return mutateSequence(value, other, random);
  if (!isRecord(value) || !isRecord(other)) return other;
  return Object.fromEntries(mutateSequence(Object.entries(value), Object.entries(other), random));
}

export function freshValue({ shapes, hints }: Field, random: Random): Json {
  const shape = random.pick(shapes);
  const fitting = hints.filter((hint) => fits(hint, shape));
  return fitting.length > 0 && random.oneIn(4) ? random.pick(fitting) : fresh(shape, hints, random);
}

export function freshCall(fields: Field[], random: Random): Call {
  const given = fields.filter(({ isOptional }) => !isOptional || random.oneIn(Math.max(2, fields.length - 1)));
  return Object.fromEntries(given.map((field) => [field.name, freshValue(field, random)]));
}

/** The call with one value changed: edited, new, or taken from the donor or from a neighbouring field. */
export function varied(call: Call, donor: Call, fields: Field[], random: Random): Call {
  const field = random.pick(fields.flatMap((each) => (each.isOptional ? [each] : [each, each])));
  const value = call[field.name];
  const shape = field.shapes.find((each) => value !== undefined && fits(value, each));
  const edited = (): Json | undefined => shape && nudged(value ?? null, shape, field.hints, random);
  const change = random.pick([
    ...[edited, edited, edited, edited],
    () => freshValue(field, random),
    () => donor[field.name],
    () => call[random.pick(fields).name],
  ]);
  return { ...call, [field.name]: change() ?? freshValue(field, random) };
}
