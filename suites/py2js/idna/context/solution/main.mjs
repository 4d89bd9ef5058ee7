import { codePointSet, toCodePoints, toHex } from './unicode.mjs';

const NON_JOINER = 0x200c;
const JOINER = 0x200d;
const VIRAMA = 0x94d;
const FATHA = 0x64e;
const LETTER_L = 0x6c;

const isJoiner = codePointSet(NON_JOINER, JOINER);
const isJoining = codePointSet([0x627, 0x63a], [0x641, 0x64a]);
const isRightJoining = codePointSet(0x627, 0x629, [0x62f, 0x632], 0x648);
const isGreek = codePointSet([0x3b1, 0x3c9], 0x375);
const isHebrew = codePointSet([0x5d0, 0x5ea], 0x5f3, 0x5f4);
const isJapanese = codePointSet([0x3041, 0x3093], [0x30a1, 0x30f3], [0x4e00, 0x9fa5], 0x20000);
const isArabicDigit = codePointSet([0x660, 0x669]);
const isExtendedArabicDigit = codePointSet([0x6f0, 0x6f9]);
const needsDirectionTest = codePointSet([0x5d0, 0x669]);
const passesDirectionTest = codePointSet([0x5d0, 0x6f9], NON_JOINER);

const label = toCodePoints(process.argv[2]);

function isBetweenJoiningLetters(index) {
  const before = label.slice(0, index).findLast((codePoint) => codePoint !== FATHA);
  const after = label.slice(index + 1).find((codePoint) => codePoint !== FATHA);
  return isJoining(before) && !isRightJoining(before) && isJoining(after);
}

/** Tells whether a character fits its context. Returns null if it is neither a joiner nor a sign. */
function fitsContext(codePoint, index) {
  const [previous, next] = [label[index - 1], label[index + 1]];
  if (isJoiner(codePoint)) return previous === VIRAMA || (codePoint === NON_JOINER && isBetweenJoiningLetters(index));
  if (codePoint === 0xb7) return previous === LETTER_L && next === LETTER_L;
  if (codePoint === 0x375) return isGreek(next);
  if (codePoint === 0x5f3 || codePoint === 0x5f4) return isHebrew(previous);
  if (codePoint === 0x30fb) return label.some(isJapanese);
  if (isArabicDigit(codePoint)) return !label.some(isExtendedArabicDigit);
  if (isExtendedArabicDigit(codePoint)) return !label.some(isArabicDigit);
  return null;
}

const fits = label.map(fitsContext);
label.forEach((codePoint, index) => {
  if (fits[index]) console.log(`${index}: ${isJoiner(codePoint) ? 'joiner' : 'sign'} U+${toHex(codePoint)} fits`);
});

const misfit = fits.indexOf(false);
if (misfit >= 0) {
  console.log(`error: ${isJoiner(label[misfit]) ? 'contextj' : 'contexto'} U+${toHex(label[misfit])} at ${misfit + 1}`);
} else if (label.some(needsDirectionTest) && !label.every(passesDirectionTest)) {
  console.log('label has direction problems');
} else {
  console.log('label ok');
}
