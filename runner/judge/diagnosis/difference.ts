import type { DifferenceKind } from '../../../specs/results/attempt.ts';

/** Matches a number that stands by itself, and not the digits inside a hash or a name. */
const NUMBER = /(?<![\w.])[-+]?(?:0x[\da-f]+|(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|inf(?:inity)?|nan)(?!\w)/gi;

const HEXADECIMAL = /(?<![\w.])(?=[a-f]*\d)[\da-f]+(?!\w)/gi;
/** Outputs longer than this are not analysed, since splitting them would take gigabytes. */
const MAX_BYTES = 16 * 2 ** 20;

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

function isSubsequence(few: string[], many: string[]): boolean {
  let matched = 0;
  for (const line of many) if (line === few[matched]) matched += 1;
  return matched === few.length && few.length < many.length;
}

function isPermutation(a: string[], b: string[]): boolean {
  return a.length === b.length && a.toSorted().join('\n') === b.toSorted().join('\n');
}

function valueOf(number: string): number {
  const size = Number(number.replace(/^[-+]/, '').replace(/^inf.*/i, 'Infinity'));
  return number.startsWith('-') ? -size : size;
}

/** The place value of a number's last digit. */
function stepOf(number: string): number {
  const [, decimals = '', exponent = '0'] = /^[^.e]*(?:\.(\d*))?(?:e(.*))?$/i.exec(number) ?? [];
  return 10 ** (Number(exponent) - decimals.length);
}

/** Whether two spellings are one number, or one is the other with fewer digits. */
function isSameNumber(a: string, b: string): boolean {
  const digits = (integer: string): string => integer.replace(/^\+?(-?)0*/, '$1').replace(/^-$/, '');
  if (/^[-+]?\d+$/.test(a) && /^[-+]?\d+$/.test(b)) return digits(a) === digits(b);
  const [x, y] = [valueOf(a), valueOf(b)];
  if (x === y || Object.is(x, y)) return true;
  const gap = Math.abs(x - y);
  if (!Number.isFinite(gap)) return false;
  if (gap <= 1e-12 * Math.abs(x)) return true;
  const isRounded = stepOf(a) !== stepOf(b) && Math.max(stepOf(a), stepOf(b)) !== 1;
  return isRounded && gap <= 0.5000001 * Math.max(stepOf(a), stepOf(b));
}

function differsInNumberFormat(expected: string, actual: string): boolean {
  const bare = (text: string): string =>
    text.replace(HEXADECIMAL, (digits) => digits.toLowerCase().replace(/^0+(?=.)/, ''));
  if (bare(expected) === bare(actual)) return true;
  if (squeezed(expected.replace(NUMBER, '\0')) !== squeezed(actual.replace(NUMBER, '\0'))) return false;
  const others = actual.match(NUMBER) ?? [];
  return (expected.match(NUMBER) ?? []).every((number, index) => isSameNumber(number, others[index] ?? ''));
}

/** Bytes are read as Latin-1, in which `\s` would match a part of a UTF-8 character. */
function squeezed(text: string): string {
  return text.replace(/[ \t-\r]+/g, '');
}

/** The items of a list or the pairs of an object, where a text has such. */
function itemsOf(text: string): string[] {
  return text.split(/[ \t-\r,;[\]{}()]+/).filter((item) => item !== '');
}

/** How a wrong output differs from the right one. The first kind that explains all of it is named. */
export function differenceKind(expectedBytes: Buffer, actualBytes: Buffer): Exclude<DifferenceKind, 'crash' | 'limit'> {
  if (Math.max(expectedBytes.length, actualBytes.length) > MAX_BYTES) return 'content';
  const [expected, actual] = [expectedBytes.toString('latin1'), actualBytes.toString('latin1')];
  if (squeezed(expected) === squeezed(actual)) return 'whitespace';
  const [wanted, printed] = [linesOf(expected), linesOf(actual)];
  if (isPermutation(wanted, printed)) return 'order';
  if (differsInNumberFormat(expected, actual)) return 'number-format';
  if (isSubsequence(printed, wanted)) return 'missing-lines';
  if (isSubsequence(wanted, printed)) return 'extra-lines';
  const [items, others] = [itemsOf(expected), itemsOf(actual)];
  return isPermutation(items, others) && items.join() !== others.join() ? 'order' : 'content';
}
