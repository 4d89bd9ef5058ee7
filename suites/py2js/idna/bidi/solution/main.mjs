import { checkDirection, hasRightToLeft } from './bidi.mjs';
import { IdnaError, attempt } from './errors.mjs';
import { codePointSet, toCodePoints, toHex } from './unicode.mjs';

const isUnassigned = codePointSet([0x378, 0x379]);

const [mode, ...texts] = process.argv.slice(2);
for (const text of texts) {
  const label = toCodePoints(text);
  console.log(
    attempt(
      () => {
        const unassigned = label.findIndex(isUnassigned);
        if (unassigned >= 0) throw new IdnaError('bidi_unknown_direction', unassigned + 1);
        if (mode === 'always' || hasRightToLeft(label)) checkDirection(label);
        return `ok: ${text}`;
      },
      ({ code, position }) => `${code}: U+${toHex(label[position - 1])} at ${position}`,
    ),
  );
}
