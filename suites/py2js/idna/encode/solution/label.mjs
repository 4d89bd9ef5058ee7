import { IdnaError } from './errors.mjs';
import { codePointSet } from './unicode.mjs';

const HYPHEN = 0x2d;
const COMBINING_ACUTE = 0x301;
const isAllowed = codePointSet(
  HYPHEN,
  [0x30, 0x39],
  [0x61, 0x7a],
  [0xdf, 0xf6],
  [0xf8, 0xff],
  COMBINING_ACUTE,
  [0x3b1, 0x3c9],
  [0x430, 0x44f],
  [0x5d0, 0x5ea],
  [0x3041, 0x3093],
  [0x4e00, 0x9fa5],
  [0x20000, 0x200ff],
);

/** Checks a label, which is an array of code points. */
export function checkLabel(label) {
  const text = String.fromCodePoint(...label);
  if (text === '') throw new IdnaError('empty_label');
  if (text.normalize('NFC') !== text) throw new IdnaError('not_nfc');
  if (label[2] === HYPHEN && label[3] === HYPHEN) throw new IdnaError('hyphen_3_4');
  if (label[0] === HYPHEN || label.at(-1) === HYPHEN) throw new IdnaError('hyphen_start_end');
  if (label[0] === COMBINING_ACUTE) throw new IdnaError('leading_combiner', 1);
  const index = label.findIndex((codePoint) => !isAllowed(codePoint));
  if (index >= 0) throw new IdnaError('disallowed_codepoint', index + 1);
}

export function splitDomain(name, separator) {
  if (name === '') throw new IdnaError('empty_domain');
  const labels = name.split(separator);
  return labels.at(-1) === '' ? { labels: labels.slice(0, -1), trailingDot: '.' } : { labels, trailingDot: '' };
}
