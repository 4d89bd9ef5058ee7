import { checkDirection, hasRightToLeft } from './bidi.mjs';
import { decodePunycode, encodePunycode } from './bootstring.mjs';
import { IdnaError, attempt } from './errors.mjs';
import { checkLabel, splitDomain } from './label.mjs';
import { toCodePoints } from './unicode.mjs';

const PREFIX = 'xn--';

function decodeCanonical(punycode) {
  const label = punycode === '' || punycode.endsWith('-') ? null : decodePunycode(punycode);
  if (label === null) throw new IdnaError('invalid_alabel');
  if (encodePunycode(label) !== punycode) throw new IdnaError('non_canonical_alabel');
  return label;
}

function decodeLabel(text) {
  const label = text.startsWith(PREFIX) ? decodeCanonical(text.slice(PREFIX.length)) : toCodePoints(text);
  checkLabel(label);
  if (hasRightToLeft(label)) checkDirection(label);
  return label;
}

function decodeForDisplay(text) {
  return text.startsWith(PREFIX)
    ? attempt(
        () => decodeLabel(text),
        () => toCodePoints(text),
      )
    : decodeLabel(text);
}

function decodeDomain(name, isDisplay) {
  const { labels, trailingDot } = splitDomain(name.toLowerCase(), '.');
  const decoded = labels.map(isDisplay ? decodeForDisplay : decodeLabel);
  if (!isDisplay && decoded.some(hasRightToLeft)) decoded.forEach(checkDirection);
  return decoded.map((label) => String.fromCodePoint(...label)).join('.') + trailingDot;
}

const [mode, name] = process.argv.slice(2);
console.log(
  attempt(
    () => decodeDomain(name, mode === 'display'),
    (error) => `error: ${error.message}`,
  ),
);
