import { fixedDigits, groupDigits, parseAmount, scaledMagnitude } from './amount.mjs';

const CURRENCIES = new Map([
  ['USD', { symbol: '$', decimals: 2 }],
  ['EUR', { symbol: '€', decimals: 2 }],
  ['GBP', { symbol: '£', decimals: 2 }],
  ['JPY', { symbol: '¥', decimals: 0 }],
  ['KWD', { symbol: 'KWD', decimals: 3 }],
]);

function splitPattern(text) {
  const [, prefix, body, suffix] = /^((?:'[^']*'|[^0#@.,])*)([0#@.,E+]*)(.*)$/s.exec(text);
  return { prefix, body, suffix };
}

const [patternText, code, digitSource, quantize, ...amounts] = process.argv.slice(2);
const currency = CURRENCIES.get(code);
const [, positiveText, negativeText] = /^((?:'[^']*'|[^;])*)(?:;(.*))?$/s.exec(patternText);
const positive = splitPattern(positiveText);
const negative =
  negativeText === undefined ? { ...positive, prefix: `-${positive.prefix}` } : splitPattern(negativeText);
const { body } = positive;
const [mantissaPart, exponentPart] = body.split('E');
const [wholePart, fractionPart = ''] = mantissaPart.split('.');

const count = (text, character) => text.split(character).length - 1;
const shift = (amount, places) => ({ ...amount, exponent: amount.exponent + places });
const leadingPower = ({ coefficient, exponent }) =>
  coefficient === 0n ? 0 : String(coefficient).length - 1 + exponent;
const dropTrailingZeros = (digits, kept) => digits.slice(0, kept) + digits.slice(kept).replace(/0+$/, '');

function joinNumber(whole, decimals) {
  const [lastSize = 0, otherSize = lastSize] = wholePart
    .split(',')
    .slice(1)
    .reverse()
    .map((group) => group.length);
  return groupDigits(whole, ',', lastSize, otherSize) + (decimals && `.${decimals}`);
}

function plainNumber(amount, isMantissa) {
  const [least, most] =
    digitSource === 'currency'
      ? [currency.decimals, currency.decimals]
      : [count(fractionPart, '0'), fractionPart.length];
  const keepsAll = quantize === 'keep' || (isMantissa && most === 0);
  const [whole, decimals] = fixedDigits(amount, keepsAll ? Math.max(most, -amount.exponent) : most);
  return joinNumber(whole.padStart(count(wholePart, '0'), '0'), dropTrailingZeros(decimals, least));
}

function scientificNumber(amount) {
  const exponent = leadingPower(amount) - (Math.max(count(wholePart, '0'), 1) - 1);
  const plus = exponentPart.startsWith('+') ? '+' : '';
  const digits = String(Math.abs(exponent)).padStart(count(exponentPart, '0'), '0');
  return `${plainNumber(shift(amount, -exponent), true)}E${exponent < 0 ? '-' : plus}${digits}`;
}

function significantNumber(amount) {
  const least = count(body, '@');
  const power = leadingPower(amount);
  const places = least + count(body, '#') - 1 - power;
  const digits = String(scaledMagnitude(amount, places));
  if (places <= 0) return joinNumber(digits + '0'.repeat(-places), '');
  const whole = digits.slice(0, -places);
  const rest = dropTrailingZeros(digits.slice(whole.length), Math.max(least - whole.length, 0));
  return joinNumber(whole || '0', '0'.repeat(Math.max(-power - 1, 0)) + rest);
}

function formatNumber(amount) {
  if (exponentPart !== undefined) return scientificNumber(amount);
  return body.includes('@') ? significantNumber(amount) : plainNumber(amount, false);
}

function scalePlaces() {
  const affixes = positive.prefix + positive.suffix + negative.prefix + negative.suffix;
  if (affixes.includes('%')) return 2;
  return affixes.includes('‰') ? 3 : 0;
}

function formatAmount(amount) {
  const { prefix, suffix } = amount.negative ? negative : positive;
  return (prefix + formatNumber(shift(amount, scalePlaces())) + suffix)
    .replace(/¤¤?/g, (signs) => (signs.length === 2 ? code : currency.symbol))
    .replace(/'([^']*)'/g, (quoted, content) => content || "'");
}

if (!currency) {
  console.log(`error: No currency with code ${code} is defined.`);
} else if (['@', '.', '0'].every((character) => body.includes(character))) {
  console.log('error: Significant digit patterns can not contain "@" or "0"');
} else {
  for (const text of amounts) console.log(`[${formatAmount(parseAmount(text))}]`);
}
