import { mutateNumber, NUMBER } from './number.ts';
import type { Random } from './random.ts';
import { mutateSequence, resize } from './sequence.ts';

const PUNCTUATION = Array.from(' \t\n\r"\'\\/,;:=#%&+-_.*?<>[]{}()');

/** Characters whose length, case, order or class differs between languages. */
const UNICODE = Array.from('éßİıǆΣ中😀𝒜٣\u0301\u00a0\u0085\u2028\ufeff\uffff\x7f\x1f\x0b\x0c');

const TOKEN = /[\p{L}\p{N}]+|[^]/gu;
const HEX = /^(?:[0-9a-f]{2})+$/i;
const EDGE_BYTES = [0x00, 0x00, 0x01, 0x0a, 0x10, 0x7f, 0x80, 0xc3, 0xff];

const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];
const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

export function mutateBytes(bytes: Buffer, donor: Buffer, random: Random): Buffer {
  const [items, at] = [[...bytes], random.pick([0, bytes.length - 1, random.below(bytes.length)])];
  const byte = random.oneIn(2) ? random.pick(EDGE_BYTES) : random.below(256);
  const edit = random.pick<() => number[]>([
    () => items.toSpliced(at, 1, byte),
    () => items.toSpliced(at, 0, byte),
    () => mutateSequence(items, [...donor], random),
    () => resize(items, random),
    () => [...Buffer.alloc(items.length, random.pick([0x00, 0xff]))],
  ]);
  return Buffer.from(edit());
}

/** Changes one match of the pattern, chosen at random. */
export function replaceOne(text: string, pattern: RegExp, change: (found: string) => string, random: Random): string {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { index, 0: found } = random.pick(matches);
  return text.slice(0, index) + change(found) + text.slice(index + found.length);
}

/** Puts one character at the start or end of a token, where parsers decide things. */
function insert(text: string, characters: string[], random: Random): string {
  const tokens = tokensOf(text);
  const at = random.oneIn(4) ? random.pick([0, tokens.length]) : random.below(tokens.length + 1);
  return tokens.toSpliced(at, random.oneIn(4) ? 1 : 0, random.pick(characters)).join('');
}

function swapCase(text: string): string {
  return text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase();
}

function mutateLines(text: string, donor: string, random: Random): string {
  if (!random.oneIn(4)) return mutateSequence(linesOf(text), linesOf(donor), random).join('');
  return random.pick([text.replace(/\r?\n/g, '\r\n'), text.replace(/\r?\n$/, ''), `${text}\n`, `\n${text}`]);
}

function mutateFreely(text: string, donor: string, random: Random): string {
  const edits = [
    () => mutateSequence(Array.from(text), Array.from(donor), random).join(''),
    () => mutateSequence(tokensOf(text), tokensOf(donor), random).join(''),
    () => insert(text, PUNCTUATION, random),
    () => insert(text, [' ', '\t', ...tokensOf(text + donor).filter((token) => PUNCTUATION.includes(token))], random),
    () => insert(text, UNICODE, random),
    () => replaceOne(text, /[\p{L}\p{N}]+/gu, (word) => resize(Array.from(word), random).join(''), random),
    () => replaceOne(text, random.pick([/[^]+/g, /\p{L}+/gu, /\p{L}/gu]), swapCase, random),
    () => (random.oneIn(3) ? '' : resize(Array.from(text), random).join('')),
  ];
  const number = (): string => replaceOne(text, NUMBER, (found) => mutateNumber(found, random), random);
  const lines = (): string => mutateLines(text, donor, random);
  if (text.search(NUMBER) >= 0) edits.push(number, number, number);
  if (text.includes('\n')) edits.push(lines, lines);
  return random.pick(edits)();
}

/** One edit. A number mostly stays a number, and hex stays hex. `donor` is text from the same place in another input. */
export function mutateText(text: string, donor: string, random: Random): string {
  if (random.oneIn(8)) return mutateFreely(text, donor, random);
  const isNumber = text.match(NUMBER)?.[0] === text;
  if (HEX.test(text) && (!isNumber || /^0./.test(text) || (HEX.test(donor) && /\D/.test(donor)))) {
    if (random.oneIn(8)) return mutateSequence(Array.from(text), [], random).join('');
    return mutateBytes(Buffer.from(text, 'hex'), Buffer.from(donor, 'hex'), random).toString('hex');
  }
  return isNumber ? mutateNumber(text, random) : mutateFreely(text, donor, random);
}
