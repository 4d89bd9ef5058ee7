import { IdnaError, attempt } from './errors.mjs';
import { codePointSet, toCodePoints, toHex } from './unicode.mjs';

const REPLACEMENTS = new Map([
  [0x3002, '.'],
  [0xff61, '.'],
  [0xad, ''],
  [0x200b, ''],
  [0x2060, ''],
  [0xfe0f, ''],
  [0xa0, ' '],
  [0xb2, '2'],
  [0xb5, '\u03bc'],
  [0xbd, '1\u20442'],
  [0x130, 'i\u0307'],
  [0x1e9e, '\u00df'],
  [0x2121, 'tel'],
  [0x2122, 'tm'],
  [0x212a, 'k'],
  [0x2163, 'iv'],
  [0x2474, '(1)'],
  [0x338f, 'kg'],
  [0xfb01, 'fi'],
]);
const isCapital = codePointSet([0x41, 0x5a], [0xc0, 0xd6], [0xd8, 0xde], [0x391, 0x3a9], [0x410, 0x42f]);
const isFullWidth = codePointSet([0xff01, 0xff5e]);
const isBoldLetter = codePointSet([0x1d400, 0x1d433]);
const isDisallowed = codePointSet(0x2026, 0x2488, 0xe000, 0xfffd);

/** Returns what a character becomes, or null if it is kept. */
function replacementFor(codePoint) {
  if (isCapital(codePoint)) return String.fromCodePoint(codePoint + 0x20);
  if (isFullWidth(codePoint)) return String.fromCodePoint(codePoint - 0xfee0).toLowerCase();
  if (isBoldLetter(codePoint)) return String.fromCodePoint(0x61 + ((codePoint - 0x1d400) % 26));
  return REPLACEMENTS.get(codePoint) ?? null;
}

const breaksStd3 = (text) => /(?![A-Za-z0-9.-])\p{ASCII}/u.test(text);

function remap(codePoints, useStd3) {
  let output = '';
  let pendingFault = null;
  codePoints.forEach((codePoint, index) => {
    if (isDisallowed(codePoint)) throw new IdnaError('uts46_disallowed', index + 1);
    const replacement = replacementFor(codePoint);
    const piece = replacement ?? String.fromCodePoint(codePoint);
    if (useStd3 && breaksStd3(piece)) pendingFault ??= new IdnaError('uts46_std3', index + 1);
    // A fault among kept characters is only reported once their run has ended.
    if (pendingFault && replacement !== null) throw pendingFault;
    output += piece;
  });
  if (pendingFault) throw pendingFault;
  return output.normalize('NFC');
}

const [mode, text] = process.argv.slice(2);
const input = toCodePoints(text);
console.log(
  attempt(
    () => {
      const mapped = remap(input, mode === 'std3');
      return `[${mapped}]\n${toCodePoints(mapped).map(toHex).join(' ')}`;
    },
    ({ code, position }) => `error: ${code} U+${toHex(input[position - 1])} at ${position}`,
  ),
);
