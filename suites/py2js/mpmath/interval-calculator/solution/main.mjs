// An interval is a pair of rationals, in which null stands for an infinite end.
import { ONE, Rational, ZERO } from './rational.mjs';
import { roundToPrecision, squareRootForRounding } from './rounding.mjs';

const [precisionText, ...words] = process.argv.slice(2);
const precision = Number(precisionText);

function hull(values) {
  const sorted = values.toSorted((first, second) => first.compare(second));
  return [sorted[0], sorted.at(-1)];
}

const combine = (left, right, operation) => hull(left.flatMap((end) => right.map((other) => end[operation](other))));
const negate = ([low, high]) => [high.negated(), low.negated()];
const straddlesZero = ([low, high]) => low.sign < 0 && high.sign > 0;
const isZero = (interval) => interval.every((end) => end.sign === 0);

/** Gives the range of a function that is monotonic on each side of zero. */
const rangeOf = (interval, mapping) => hull((straddlesZero(interval) ? [...interval, ZERO] : interval).map(mapping));

function raise(interval, exponent) {
  const power = (base) =>
    Array(exponent)
      .fill(base)
      .reduce((product, factor) => product.times(factor), ONE);
  return rangeOf(interval, power);
}

function divide(left, right) {
  const [low, high] = right;
  if (low.sign > 0 || high.sign < 0) return combine(left, right, 'over');
  if ([left, right].some((interval) => isZero(interval) || straddlesZero(interval))) return [null, null];
  if (high.sign === 0) return divide(negate(left), negate(right));
  return left[0].sign >= 0 ? [left[0].over(high), null] : [null, left[1].over(high)];
}

const BINARY_OPERATIONS = new Map([
  ['+', (left, right) => combine(left, right, 'plus')],
  ['-', (left, right) => combine(left, right, 'minus')],
  ['*', (left, right) => combine(left, right, 'times')],
  ['/', divide],
]);

/** Pops the operands of a word, and gives its result before rounding. */
function evaluate(word, stack) {
  if (BINARY_OPERATIONS.has(word)) return BINARY_OPERATIONS.get(word)(...stack.splice(-2));
  if (word === 'neg') return negate(stack.pop());
  if (word === 'abs') return rangeOf(stack.pop(), (end) => end.abs());
  if (word === 'sqrt') return stack.pop().map((end) => squareRootForRounding(end, precision));
  if (word.startsWith('^-')) {
    const [low, high] = raise(stack.pop(), Number(word.slice(2)));
    return divide(
      [ONE, ONE],
      [roundToPrecision(low, precision + 20, 'f'), roundToPrecision(high, precision + 20, 'c')],
    );
  }
  if (word.startsWith('^')) return raise(stack.pop(), Number(word.slice(1)));
  return hull(word.split(':').map(Rational.parse));
}

const stack = [];
for (const word of words) {
  if (word === 'sqrt' && stack.at(-1)[0].sign < 0) {
    console.log('error: negative root');
    break;
  }
  const [exactLow, exactHigh] = evaluate(word, stack);
  const low = exactLow && roundToPrecision(exactLow, precision, 'f');
  const high = exactHigh && roundToPrecision(exactHigh, precision, 'c');
  console.log(`[${low ?? '-inf'}, ${high ?? 'inf'}]`);
  if (!low || !high) {
    console.log('unbounded');
    break;
  }
  stack.push([low, high]);
}
