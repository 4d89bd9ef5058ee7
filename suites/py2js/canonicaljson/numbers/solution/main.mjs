// Builds a table whose keys and values are numbers and prints it as canonical JSON.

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

/** Integers become BigInts and all other numbers doubles. */
function parseScalar(text) {
  if (/^[tfn]/.test(text)) return JSON.parse(text);
  return /^-?\d+$/.test(text) ? BigInt(text) : Number(text);
}

/** Gives keys of equal numeric value one and the same form. */
function exactValue(key) {
  return typeof key === 'boolean' || Number.isInteger(key) ? BigInt(key) : key;
}

function buildTable(words) {
  const table = new Map();
  for (let index = 0; index + 1 < words.length; index += 2) {
    const key = parseScalar(words[index].trim());
    const entry = table.get(exactValue(key)) ?? { key };
    entry.value = parseScalar(words[index + 1].trim());
    table.set(exactValue(key), entry);
  }
  return table;
}

/** Writes a finite double the way Python does. */
function showFinite(value) {
  if (Object.is(value, -0)) return '-0.0';
  const [digits, exponentText] = value.toExponential().split('e');
  const exponent = Number(exponentText);
  if (exponent >= -4 && exponent < 16) {
    return Number.isInteger(value) ? `${value}.0` : String(value);
  }
  return `${digits}e${exponentText[0]}${exponentText.slice(1).padStart(2, '0')}`;
}

function encodeScalar(value) {
  if (typeof value !== 'number') return String(value);
  if (!Number.isFinite(value)) throw new Failure('ValueError');
  return showFinite(value);
}

function encodeTable(table) {
  if (table.has(null) && table.size > 1) throw new Failure('TypeError');
  const members = [...table]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { key, value }]) => `"${encodeScalar(key)}":${encodeScalar(value)}`);
  return `{${members.join(',')}}`;
}

reportingFailure(() => console.log(encodeTable(buildTable(process.argv.slice(2)))));
