// Compares two one-to-one maps in several ways and prints their union.

/** An expected failure, whose message is the text to report. */
class Failure extends Error {}

function reportingFailure(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.log(`error: ${error.message}`);
  }
}

function showBoolean(value) {
  return value ? 'True' : 'False';
}

function showPairs(typeName, pairs) {
  const entries = [...pairs].map(([key, value]) => `'${key}': '${value}'`);
  return entries.length > 0 ? `${typeName}({${entries.join(', ')}})` : `${typeName}()`;
}

function parseMap(text) {
  return new Map((text.match(/\S+/g) ?? []).map((word) => word.split('=')));
}

function invert(map) {
  return new Map([...map].map(([key, value]) => [value, key]));
}

function listPairs(map) {
  return [...map].map(([key, value]) => `${key}=${value}`);
}

/** A text that two maps share exactly when they hold the same pairs. */
function fingerprint(map) {
  return listPairs(map).sort().join(' ');
}

function keysMissingFrom(other, map) {
  return [...map.keys()].filter((key) => !other.has(key));
}

function unite(left, right) {
  const union = new Map(left);
  for (const [key, value] of right) {
    if (union.get(key) !== value && [...union.values()].includes(value)) {
      throw new Failure(union.has(key) ? 'KeyAndValueDuplicationError' : 'ValueDuplicationError');
    }
    union.set(key, value);
  }
  return union;
}

function printLine(label, items) {
  console.log([label, ...items].join(' '));
}

function printComparison(left, right) {
  const leftInverse = invert(left);
  const rightInverse = invert(right);
  const leftOnlyValues = keysMissingFrom(rightInverse, leftInverse);
  const rightOnlyValues = keysMissingFrom(leftInverse, rightInverse);
  const equalities = [
    fingerprint(left) === fingerprint(right),
    listPairs(left).join(' ') === listPairs(right).join(' '),
  ];
  const inclusions = [
    [...left].every(([key, value]) => right.get(key) === value),
    keysMissingFrom(right, left).length === 0,
    leftOnlyValues.length === 0 && rightOnlyValues.length > 0,
  ];
  const distinct = new Set([left, right, leftInverse, rightInverse].map(fingerprint));

  printLine('equal:', equalities.map(showBoolean));
  printLine('mirrored:', [showBoolean(fingerprint(leftInverse) === fingerprint(right))]);
  printLine('distinct:', [distinct.size]);
  printLine('subset:', inclusions.map(showBoolean));
  printLine('shared keys:', [...left.keys()].filter((key) => right.has(key)).sort());
  printLine('unshared values:', [...leftOnlyValues, ...rightOnlyValues].sort());
}

function printUnion(union) {
  const exchanged = [...union].map(([key, value]) => `('${value}', '${key}')`);
  console.log(showPairs('frozenbidict', union));
  console.log(`[${exchanged.join(', ')}]`);
}

const [left, right] = process.argv.slice(2, 4).map(parseMap);
printComparison(left, right);
reportingFailure(() => printUnion(unite(left, right)));
