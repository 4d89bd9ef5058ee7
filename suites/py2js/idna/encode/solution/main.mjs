import { encodePunycode } from './bootstring.mjs';
import { IdnaError, attempt } from './errors.mjs';
import { checkLabel, splitDomain } from './label.mjs';
import { toCodePoints } from './unicode.mjs';

function encodeLabel(text) {
  const label = toCodePoints(text);
  const isAscii = label.every((codePoint) => codePoint < 128);
  checkLabel(isAscii ? toCodePoints(text.toLowerCase()) : label);
  const written = isAscii ? text : `xn--${encodePunycode(label)}`;
  if (written.length > 63) throw new IdnaError('label_too_long');
  return written;
}

function encodeDomain(name, isStrict) {
  if (toCodePoints(name).length > 254) throw new IdnaError('domain_too_long');
  const { labels, trailingDot } = splitDomain(name, isStrict ? '.' : /[.\u3002\uff0e\uff61]/);
  const encoded = labels.map(encodeLabel).join('.');
  if (encoded.length > 253) throw new IdnaError('domain_too_long');
  return encoded + trailingDot;
}

const [mode, name] = process.argv.slice(2);
console.log(
  attempt(
    () => encodeDomain(name, mode === 'strict'),
    (error) => `error: ${error.message}`,
  ),
);
