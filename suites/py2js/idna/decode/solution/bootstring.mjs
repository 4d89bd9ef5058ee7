// Punycode, between arrays of code points and ASCII text.
import { toCodePoints } from './unicode.mjs';

const DIGITS = 'abcdefghijklmnopqrstuvwxyz0123456789';
const BASE = 36;
const INITIAL_BIAS = 72;
const FIRST_NON_ASCII = 128;

const thresholdAt = (place, bias) => Math.min(26, Math.max(1, BASE * place - bias));

function adaptBias(delta, length, isFirst) {
  let scaled = Math.floor(delta / (isFirst ? 700 : 2));
  scaled += Math.floor(scaled / length);
  let offset = 0;
  while (scaled > 455) {
    scaled = Math.floor(scaled / 35);
    offset += BASE;
  }
  return offset + Math.floor((BASE * scaled) / (scaled + 38));
}

function writeNumber(number, bias, place = 1) {
  const threshold = thresholdAt(place, bias);
  if (number < threshold) return DIGITS[number];
  const excess = number - threshold;
  const radix = BASE - threshold;
  return DIGITS[threshold + (excess % radix)] + writeNumber(Math.floor(excess / radix), bias, place + 1);
}

/** Takes one number off the front of the digits. Returns null if it is malformed. */
function readNumber(digits, bias, place = 1) {
  const digit = digits.shift() ?? -1;
  if (digit < 0) return null;
  const threshold = thresholdAt(place, bias);
  if (digit < threshold) return digit;
  const rest = readNumber(digits, bias, place + 1);
  return rest === null ? null : digit + rest * (BASE - threshold);
}

export function encodePunycode(label) {
  const ascii = label.filter((codePoint) => codePoint < FIRST_NON_ASCII);
  let output = ascii.length > 0 ? `${String.fromCodePoint(...ascii)}-` : '';
  let handled = ascii.length;
  let lowest = FIRST_NON_ASCII;
  let delta = 0;
  let bias = INITIAL_BIAS;
  while (handled < label.length) {
    const current = Math.min(...label.filter((codePoint) => codePoint >= lowest));
    delta += (current - lowest) * (handled + 1);
    for (const codePoint of label) {
      if (codePoint < current) delta++;
      if (codePoint !== current) continue;
      output += writeNumber(delta, bias);
      handled++;
      bias = adaptBias(delta, handled, handled === ascii.length + 1);
      delta = 0;
    }
    delta++;
    lowest = current + 1;
  }
  return output;
}

/** Returns the decoded code points, or null if the text cannot be decoded. */
export function decodePunycode(text) {
  const hyphen = text.lastIndexOf('-');
  const label = toCodePoints(text.slice(0, Math.max(hyphen, 0)));
  const digits = Array.from(text.slice(hyphen + 1), (character) => DIGITS.indexOf(character));
  let codePoint = FIRST_NON_ASCII;
  let index = 0;
  let bias = INITIAL_BIAS;
  for (let isFirst = true; digits.length > 0; isFirst = false) {
    const delta = readNumber(digits, bias);
    if (delta === null) return null;
    const length = label.length + 1;
    codePoint += Math.floor((index + delta) / length);
    if (codePoint > 0x10ffff) return null;
    index = (index + delta) % length;
    label.splice(index++, 0, codePoint);
    bias = adaptBias(delta, length, isFirst);
  }
  return label;
}
