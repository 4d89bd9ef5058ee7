import { IdnaError } from './errors.mjs';
import { codePointSet, toCodePoints } from './unicode.mjs';

const CLASSES = Object.entries({
  R: codePointSet([0x5d0, 0x5ea]),
  AL: codePointSet([0x627, 0x64a]),
  EN: codePointSet([0x30, 0x39], [0x6f0, 0x6f9]),
  AN: codePointSet([0x660, 0x669]),
  NSM: codePointSet(0x301, 0x5b4),
  WS: codePointSet(0x20),
  neutral: codePointSet(...toCodePoints('-+,.$%!'), 0x200c, 0x2603),
});

const classOf = (codePoint) => CLASSES.find(([, contains]) => contains(codePoint))?.[0] ?? 'L';

export const hasRightToLeft = (label) => label.some((codePoint) => ['R', 'AL', 'AN'].includes(classOf(codePoint)));

/** Applies the direction rules to a label, which is an array of code points. */
export function checkDirection(label) {
  const classes = label.map(classOf);
  if (!['R', 'AL', 'L'].includes(classes[0])) throw new IdnaError('bidi_rule_1', 1);
  const isRightToLeft = classes[0] !== 'L';
  const forbidden = isRightToLeft ? ['L', 'WS'] : ['R', 'AL', 'AN', 'WS'];
  const digitClasses = new Set();
  classes.forEach((name, index) => {
    if (forbidden.includes(name)) throw new IdnaError(isRightToLeft ? 'bidi_rule_2' : 'bidi_rule_5', index + 1);
    if (name === 'EN' || name === 'AN') digitClasses.add(name);
    if (digitClasses.size > 1) throw new IdnaError('bidi_rule_4', index + 1);
  });
  const last = classes.findLastIndex((name) => name !== 'NSM');
  const endings = isRightToLeft ? ['R', 'AL', 'EN', 'AN'] : ['L', 'EN'];
  if (!endings.includes(classes[last])) throw new IdnaError(isRightToLeft ? 'bidi_rule_3' : 'bidi_rule_6', last + 1);
}
