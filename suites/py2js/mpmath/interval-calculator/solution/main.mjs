import {
  add,
  divide,
  formatRounded,
  multiply,
  negate,
  number,
  parseDecimal,
  round,
  sign,
  squareRoot,
  subtract,
} from './numbers.mjs';

const UNBOUNDED = null;
const ZERO = number(0n);
const ONE = number(1n);

const precision = Number(process.argv[2]);

const roundOutwards = ([low, high], bits) => [low && round(low, bits, 'f'), high && round(high, bits, 'c')];
const negateInterval = ([low, high]) => [negate(high), negate(low)];
const straddlesZero = ([low, high]) => sign(low) < 0 && sign(high) > 0;
const isZero = (interval) => interval.every((end) => sign(end) === 0);

function span(values) {
  const sorted = values.toSorted((a, b) => sign(subtract(a, b)));
  return [sorted[0], sorted.at(-1)];
}

const combineEnds = (operation, a, b) => span(a.flatMap((left) => b.map((right) => operation(left, right))));

function absolute(interval) {
  const [low, high] = span(interval.map((end) => (sign(end) < 0 ? negate(end) : end)));
  return [straddlesZero(interval) ? ZERO : low, high];
}

function divideIntervals(a, b) {
  if (sign(b[0]) > 0 || sign(b[1]) < 0) return combineEnds(divide, a, b);
  if ([a, b].some((interval) => isZero(interval) || straddlesZero(interval))) return [UNBOUNDED, UNBOUNDED];
  if (sign(b[1]) === 0) return divideIntervals(negateInterval(a), negateInterval(b));
  return sign(a[0]) >= 0 ? [divide(a[0], b[1]), UNBOUNDED] : [UNBOUNDED, divide(a[1], b[1])];
}

function power(interval, count) {
  if (count < 0) return divideIntervals([ONE, ONE], roundOutwards(power(interval, -count), precision + 20));
  const base = count % 2 === 0 ? absolute(interval) : interval;
  return base.map((end) => Array(count).fill(end).reduce(multiply, ONE));
}

function parseInterval(word) {
  const ends = word.split(':').map((text) => parseDecimal(text) ?? number(...text.split('/').map(BigInt)));
  return [ends[0], ends.at(-1)];
}

const BINARY = new Map([
  ['+', (a, b) => [add(a[0], b[0]), add(a[1], b[1])]],
  ['-', (a, b) => [subtract(a[0], b[1]), subtract(a[1], b[0])]],
  ['*', (a, b) => combineEnds(multiply, a, b)],
  ['/', divideIntervals],
]);
const UNARY = new Map([
  ['neg', negateInterval],
  ['abs', absolute],
  ['sqrt', (interval) => interval.map(squareRoot)],
]);

function evaluate(word, stack) {
  if (BINARY.has(word)) return BINARY.get(word)(...stack.splice(-2));
  if (UNARY.has(word)) return UNARY.get(word)(stack.pop());
  if (word.startsWith('^')) return power(stack.pop(), Number(word.slice(1)));
  return parseInterval(word);
}

const stack = [];
for (const word of process.argv.slice(3)) {
  if (word === 'sqrt' && sign(stack.at(-1)[0]) < 0) {
    console.log('error: negative root');
    break;
  }
  const [low, high] = roundOutwards(evaluate(word, stack), precision);
  stack.push([low, high]);
  console.log(`[${low ? formatRounded(low) : '-inf'}, ${high ? formatRounded(high) : 'inf'}]`);
  if (low === UNBOUNDED || high === UNBOUNDED) {
    console.log('unbounded');
    break;
  }
}
