// Builds a one-to-one map from pairs and looks words up in both directions.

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

function showPairs(typeName, pairs) {
  const entries = [...pairs].map(([key, value]) => `'${key}': '${value}'`);
  return entries.length > 0 ? `${typeName}({${entries.join(', ')}})` : `${typeName}()`;
}

function build(pairs) {
  const forward = new Map();
  const backward = new Map();
  for (const [key, value] of pairs) {
    if (forward.get(key) === value) continue;
    if (backward.has(value)) {
      throw new Failure(
        forward.has(key) ? `KeyAndValueDuplicationError ${key} ${value}` : `ValueDuplicationError ${value}`,
      );
    }
    backward.delete(forward.get(key));
    forward.set(key, value);
    backward.set(value, key);
  }
  return { forward, backward };
}

const words = process.argv.slice(2);
const pairs = words.filter((word) => word.includes('=')).map((word) => word.split('='));
const queries = words.filter((word) => !word.includes('='));
reportingFailure(() => {
  const { forward, backward } = build(pairs);
  console.log(`${forward.size} ${showPairs('bidict', forward)}`);
  console.log(showPairs('bidict', backward));
  console.log(['reversed:', ...[...forward.keys()].reverse()].join(' '));
  for (const word of queries) {
    console.log(`${word} ${forward.get(word) ?? '-'} ${backward.get(word) ?? '-'}`);
  }
});
