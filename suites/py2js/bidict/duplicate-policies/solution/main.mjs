// Offers pairs to a one-to-one map or its inverse under a policy for duplicates.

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

function inverseOf({ forward, backward }) {
  return { forward: backward, backward: forward };
}

function showBothWays({ forward, backward }) {
  return `${showPairs('bidict', forward)} ${showPairs('bidict', backward)}`;
}

/** Decides what to do with an offered pair, and names the failure in case that is RAISE. */
function judge({ forward, backward }, key, value, policy) {
  if (forward.get(key) === value) return { action: 'DROP_NEW' };
  if (backward.has(value)) {
    const failure = forward.has(key) ? 'KeyAndValueDuplicationError' : 'ValueDuplicationError';
    return { action: policy.onValue, failure };
  }
  if (forward.has(key)) return { action: policy.onKey, failure: 'KeyDuplicationError' };
  return { action: 'DROP_OLD' };
}

function write({ forward, backward }, key, value) {
  forward.delete(backward.get(value));
  backward.delete(forward.get(key));
  forward.set(key, value);
  backward.set(value, key);
}

function offer(table, [key, value], policy) {
  const { action, failure } = judge(table, key, value, policy);
  if (action === 'RAISE') throw new Failure(failure);
  if (action === 'DROP_OLD') write(table, key, value);
}

const [onKey, onValue, ...steps] = process.argv.slice(2);
const table = { forward: new Map(), backward: new Map() };
for (const step of steps) {
  reportingFailure(() => {
    const view = step.includes('=') ? table : inverseOf(table);
    offer(view, step.split(/[=<]/), { onKey, onValue });
    console.log(showBothWays(table));
  });
}
