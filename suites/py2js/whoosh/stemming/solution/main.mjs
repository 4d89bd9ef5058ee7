import { isKept } from './stop-words.mjs';
import { tokenize } from './tokens.mjs';

const isShort = (text) => /^[^aeiouy]*[aeiou]+[^aeiouy]/.test(text);
const isLong = (text) => /^[^aeiouy]*[aeiou]+[^aeiouy]+[aeiou]+[^aeiouy]/.test(text);
const isSingle = (text) => /^[^aeiouy]*[aeiou]+[^aeiouy]+[aeiou]*$/.test(text);
const isVoiced = (text) => /[aeiouy]/.test(text);
const isClosed = (text) => /^[^aeiouy]+[aeiouy][^aeiouwxy]$/.test(text);

const COMPOUND_SUFFIXES = {
  ational: 'ate',
  ation: 'ate',
  ator: 'ate',
  tional: 'tion',
  enci: 'ence',
  anci: 'ance',
  izer: 'ize',
  ization: 'ize',
  bli: 'ble',
  biliti: 'ble',
  alli: 'al',
  alism: 'al',
  aliti: 'al',
  entli: 'ent',
  eli: 'e',
  ousli: 'ous',
  ousness: 'ous',
  iveness: 'ive',
  iviti: 'ive',
  fulness: 'ful',
  logi: 'log',
};
const DERIVED_SUFFIXES = { icate: 'ic', iciti: 'ic', ical: 'ic', alize: 'al', ative: '', ful: '', ness: '' };
const FINAL_SUFFIXES = 'al ance ence er ic able ible ant ement ment ent ou ism ate iti ous ive ize'.split(' ');

/** Splits off the longest suffix that leaves a non-empty stem, or gives null if there is none. */
function splitSuffix(word, suffixes) {
  for (let cut = 1; cut < word.length; cut++) {
    if (suffixes.includes(word.slice(cut))) return { stem: word.slice(0, cut), suffix: word.slice(cut) };
  }
  return null;
}

function removePlural(word) {
  return /(?:sses|ies)$/.test(word) ? word.slice(0, -2) : word.replace(/(?<!s)s$/, '');
}

function removeTense(word) {
  if (word.endsWith('eed')) return isShort(word.slice(0, -3)) ? word.slice(0, -1) : word;
  const stem = word.replace(/(?:ed|ing)$/, '');
  if (stem === word || !isVoiced(stem)) return word;
  return isClosed(stem) || stem === 'at' || stem === 'iz' ? `${stem}e` : stem;
}

function replaceFinalY(word) {
  return word.endsWith('y') && isVoiced(word.slice(0, -1)) ? `${word.slice(0, -1)}i` : word;
}

const replaceSuffix = (replacements) => (word) => {
  const parts = splitSuffix(word, Object.keys(replacements));
  return parts && isShort(parts.stem) ? parts.stem + replacements[parts.suffix] : word;
};

function removeFinalSuffix(word) {
  const stem = splitSuffix(word, FINAL_SUFFIXES)?.stem ?? word.replace(/(?<=[st])ion$/, '');
  return isLong(stem) ? stem : word;
}

function removeFinalE(word) {
  const stem = word.replace(/e$/, '');
  return isLong(stem) || (isSingle(stem) && !isClosed(stem)) ? stem : word;
}

const undoubleFinalL = (word) => (isLong(word) ? word.replace(/ll$/, 'l') : word);

const STEPS = [
  removePlural,
  removeTense,
  replaceFinalY,
  replaceSuffix(COMPOUND_SUFFIXES),
  replaceSuffix(DERIVED_SUFFIXES),
  removeFinalSuffix,
  removeFinalE,
  undoubleFinalL,
];

function stemOf(word) {
  if (word.length < 3) return word;
  // A leading y is capitalised for the duration, so that it counts as an ordinary consonant.
  return STEPS.reduce((current, step) => step(current), word.replace(/^y/, 'Y')).toLowerCase();
}

const tokens = tokenize(process.argv[2]);
const firstPosition = tokens.findIndex(isKept);
tokens.filter(isKept).forEach(({ word, start, end }, index) => {
  console.log(`${firstPosition + index} ${start} ${end} ${stemOf(word)}`);
});
console.log('end');
