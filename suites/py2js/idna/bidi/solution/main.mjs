const CLASSES = Object.entries({
  L: /[a-z\u00e9\u{20000}]/u,
  R: /[\u05d0-\u05ea]/,
  AL: /[\u0627-\u064a]/,
  EN: /[0-9\u06f0-\u06f9]/,
  AN: /[\u0660-\u0669]/,
  NSM: /[\u0301\u05b4]/,
  WS: / /,
  unassigned: /[\u0378\u0379]/,
});

const classOf = (character) => CLASSES.find(([, pattern]) => pattern.test(character))?.[0] ?? 'neutral';

function findFailure(classes, always) {
  if (classes.includes('unassigned')) return { rule: 'bidi_unknown_direction', index: classes.indexOf('unassigned') };
  if (!always && !classes.some((name) => ['R', 'AL', 'AN'].includes(name))) return null;
  if (!['R', 'AL', 'L'].includes(classes[0])) return { rule: 'bidi_rule_1', index: 0 };
  const rightToLeft = classes[0] !== 'L';
  let numberClass = null;
  for (const [index, name] of classes.entries()) {
    if (!rightToLeft) {
      if (['R', 'AL', 'AN', 'WS'].includes(name)) return { rule: 'bidi_rule_5', index };
    } else if (name === 'L' || name === 'WS') {
      return { rule: 'bidi_rule_2', index };
    } else if (name === 'EN' || name === 'AN') {
      numberClass ??= name;
      if (numberClass !== name) return { rule: 'bidi_rule_4', index };
    }
  }
  const index = classes.findLastIndex((name) => name !== 'NSM');
  if ((rightToLeft ? ['R', 'AL', 'EN', 'AN'] : ['L', 'EN']).includes(classes[index])) return null;
  return { rule: rightToLeft ? 'bidi_rule_3' : 'bidi_rule_6', index };
}

const [mode, ...labels] = process.argv.slice(2);
for (const label of labels) {
  const characters = [...label];
  const failure = findFailure(characters.map(classOf), mode === 'always');
  if (failure) {
    const code = characters[failure.index].codePointAt(0).toString(16).toUpperCase().padStart(4, '0');
    console.log(`${failure.rule}: U+${code} at ${failure.index + 1}`);
  } else {
    console.log(`ok: ${label}`);
  }
}
