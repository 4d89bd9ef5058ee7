// Parses a list of integer ranges and prints its numbers, its runs and the gaps between them.

function ascending(a, b) {
  return Number(a - b);
}

function expand(parts) {
  const bounds = parts.map(BigInt).sort(ascending);
  const numbers = [];
  for (let number = bounds[0]; number <= bounds.at(-1); number++) numbers.push(number);
  return numbers;
}

/** Returns the sorted numbers, or null if the text is malformed. */
function parseNumbers(text, delimiter, dash) {
  const pieces = text
    .trim()
    .split(delimiter)
    .filter((piece) => piece !== '');
  const ranges = pieces.map((piece) => piece.split(dash));
  if (!ranges.flat().every((part) => /^ *\d+ *$/.test(part))) return null;
  return ranges.flatMap(expand).sort(ascending);
}

function findRuns(numbers) {
  const runs = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run && number <= run.last + 1n) run.last = number;
    else runs.push({ first: number, last: number });
  }
  return runs;
}

function findGaps(runs, start, end) {
  const gaps = [];
  let next = start;
  for (const run of runs.filter(({ first, last }) => last >= start && first < end)) {
    if (next < run.first) gaps.push({ first: next, last: run.first - 1n });
    next = run.last + 1n;
  }
  if (next < end) gaps.push({ first: next, last: end - 1n });
  return gaps;
}

function showRuns(runs, separator, dash) {
  return runs.map(({ first, last }) => (first === last ? `${first}` : `${first}${dash}${last}`)).join(separator);
}

function showTuples(runs) {
  const tuples = runs.map(({ first, last }) => `(${first}, ${last})`);
  return tuples.length === 1 ? `(${tuples[0]},)` : `(${tuples.join(', ')})`;
}

const [text, delimiter, dash, ...limits] = process.argv.slice(2);
const numbers = parseNumbers(text, delimiter, dash);
if (numbers === null) {
  console.log('error: ValueError');
} else {
  const runs = findRuns(numbers);
  const pastLargest = numbers.length > 0 ? numbers.at(-1) + 1n : 0n;
  const [start = 0n, end = pastLargest] = limits.map(BigInt);
  console.log(`numbers: [${numbers.join(', ')}]`);
  console.log(`compact: ${showRuns(runs, `${delimiter} `, dash)}`);
  console.log(`ranges: ${showTuples(runs)}`);
  console.log(`missing: ${showRuns(findGaps(runs, start, end), delimiter, dash)}`);
}
