import { checkDirection, hasRightToLeft } from './bidi.mjs';
import { attempt } from './errors.mjs';
import { toCodePoints, toHex } from './unicode.mjs';

const [mode, ...texts] = process.argv.slice(2);
for (const text of texts) {
  const label = toCodePoints(text);
  console.log(
    attempt(
      () => {
        if (mode === 'always' || hasRightToLeft(label)) checkDirection(label);
        return `ok: ${text}`;
      },
      ({ code, position }) => `${code}: U+${toHex(label[position - 1])} at ${position}`,
    ),
  );
}
