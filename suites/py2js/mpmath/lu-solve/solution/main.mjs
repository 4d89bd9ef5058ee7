import { readFileSync } from 'node:fs';
import { ONE, Rational, ZERO } from './rational.mjs';
import { roundToPrecision } from './rounding.mjs';

class SingularMatrixError extends Error {}

const rounder = (precision) => (value) => roundToPrecision(value, precision);
const sum = (values) => values.reduce((total, value) => total.plus(value), ZERO);
const sumOfMagnitudes = (values) => sum(values.map((value) => value.abs()));
const largest = (values) => values.reduce((best, value) => (value.compare(best) > 0 ? value : best));
const subtractProduct = (value, first, second, round) => round(value.minus(round(first.times(second))));

function exchange(items, first, second) {
  [items[first], items[second]] = [items[second], items[first]];
}

function norm(matrix, round) {
  return largest([...matrix.keys()].map((column) => round(sumOfMagnitudes(matrix.map((row) => row[column])))));
}

function decompose(matrix, precision) {
  const round = rounder(precision);
  const tolerance = norm(matrix, round).scaled(2n, 1 - precision);
  const significant = (value) => {
    if (value.abs().compare(tolerance) <= 0) throw new SingularMatrixError();
    return value;
  };
  const rows = matrix.map((row) => [...row]);
  const swaps = [];
  for (let step = 0; step < rows.length - 1; step++) {
    const scores = rows.slice(step).map((row) => {
      const scale = significant(round(sumOfMagnitudes(row.slice(step))));
      return round(round(ONE.over(scale)).times(row[step].abs()));
    });
    swaps.push(step + scores.indexOf(largest(scores)));
    exchange(rows, step, swaps[step]);
    const pivot = significant(rows[step][step]);
    for (const row of rows.slice(step + 1)) {
      row[step] = round(row[step].over(pivot));
      for (let column = step + 1; column < rows.length; column++) {
        row[column] = subtractProduct(row[column], row[step], rows[step][column], round);
      }
    }
  }
  significant(rows.at(-1).at(-1));
  return { rows, swaps };
}

function solve(matrix, vector, precision) {
  const round = rounder(precision);
  const { rows, swaps } = decompose(matrix, precision);
  const solution = [...vector];
  const eliminate = (index, firstColumn, endColumn) => {
    for (let column = firstColumn; column < endColumn; column++) {
      solution[index] = subtractProduct(solution[index], rows[index][column], solution[column], round);
    }
  };
  swaps.forEach((other, index) => exchange(solution, index, other));
  for (let index = 1; index < rows.length; index++) eliminate(index, 0, index);
  for (let index = rows.length - 1; index >= 0; index--) {
    eliminate(index, index + 1, rows.length);
    solution[index] = round(solution[index].over(rows[index][index]));
  }
  return solution;
}

const show = (label, values) => console.log(`${label}: ${values.join(' ')}`);

const precision = Number(process.argv[2]);
const round = rounder(precision);
const augmented = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) =>
    line
      .trim()
      .split(/\s+/)
      .map((word) => round(Rational.parse(word))),
  );
const matrix = augmented.map((row) => row.slice(0, -1));

show('norm', [norm(matrix, round)]);
try {
  const { rows, swaps } = decompose(matrix, precision);
  show('swaps', swaps);
  for (const row of rows) show('lu', row);
  const sign = swaps.filter((other, index) => other !== index).length % 2 === 1 ? ONE.negated() : ONE;
  show('det', [rows.reduce((product, row, index) => round(product.times(row[index])), sign)]);
  const solution = solve(
    matrix,
    augmented.map((row) => row.at(-1)),
    precision + 10,
  );
  show('x', solution);
  show(
    'ax',
    matrix.map((row) => round(sum(row.map((entry, column) => entry.times(solution[column]))))),
  );
} catch (error) {
  if (!(error instanceof SingularMatrixError)) throw error;
  console.log('error: matrix is numerically singular');
}
