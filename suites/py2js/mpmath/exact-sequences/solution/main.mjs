import { ONE, Rational, ZERO } from './rational.mjs';

/** Sums the terms, each times the binomial coefficient of the given row at its index. */
function binomialSum(terms, row) {
  let sum = ZERO;
  let coefficient = 1n;
  terms.forEach((term, index) => {
    if (term.sign !== 0) sum = sum.plus(term.times(new Rational(coefficient)));
    coefficient = (coefficient * BigInt(row - index)) / BigInt(index + 1);
  });
  return sum;
}

/** Makes a cached sequence that starts with one, from a rule for the next term. */
function sequence(nextTerm) {
  const terms = [ONE];
  return (index) => {
    while (terms.length <= index) terms.push(nextTerm(terms, terms.length));
    return terms[index];
  };
}

const bernoulli = sequence((terms, index) => binomialSum(terms, index + 1).over(new Rational(-BigInt(index + 1))));
const euler = sequence((terms, index) => (index % 2 === 1 ? ZERO : binomialSum(terms, index).negated()));

function stirling(size, parts, weight) {
  let row = [1n];
  for (let rowIndex = 1; rowIndex <= size; rowIndex++) {
    row = [...row, 0n].map(
      (above, column, previous) => (previous[column - 1] ?? 0n) + BigInt(weight(rowIndex, column)) * above,
    );
  }
  return row[parts] ?? 0n;
}

function countPrimes(limit) {
  const primes = [];
  for (let candidate = 2; candidate <= limit; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
  }
  return primes.length;
}

const QUERIES = {
  bernoulli: (index) => `${bernoulli(index).numerator}/${bernoulli(index).denominator}`,
  euler,
  stirling1: (size, parts) => stirling(size, parts, (row) => 1 - row),
  stirling2: (size, parts) => stirling(size, parts, (row, column) => column),
  primepi: countPrimes,
};

for (const query of process.argv.slice(2)) {
  const [name, ...words] = query.trim().split(/\s+/);
  const numbers = words.map(Number);
  const isInvalid = name.startsWith('stirling') && numbers.some((number) => number < 0);
  console.log(isInvalid ? 'error: ValueError' : `${query}: ${QUERIES[name](...numbers)}`);
}
