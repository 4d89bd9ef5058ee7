/** An error whose message is the name to print. */
class Failure extends Error {}

const magnitude = (integer) => (integer < 0n ? -integer : integer);

function fraction(n, d = 1n) {
  if (d === 0n) throw new Failure('ZeroDivisionError');
  let [divisor, rest] = [magnitude(n), magnitude(d)];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  if (d < 0n) divisor = -divisor;
  return { n: n / divisor, d: d / divisor };
}

const negate = ({ n, d }) => fraction(-n, d);
const add = (a, b) => fraction(a.n * b.d + b.n * a.d, a.d * b.d);
const subtract = (a, b) => add(a, negate(b));
const multiply = (a, b) => fraction(a.n * b.n, a.d * b.d);
const divide = (a, b) => fraction(a.n * b.d, a.d * b.n);
const floor = ({ n, d }) => fraction(n / d - (n % d < 0n ? 1n : 0n));
const power = ({ n, d }, k) => (k < 0n ? fraction(d ** -k, n ** -k) : fraction(n ** k, d ** k));

function round(a) {
  const nearest = floor(add(a, fraction(1n, 2n)));
  return a.d === 2n && nearest.n % 2n !== 0n ? fraction(nearest.n - 1n) : nearest;
}

function roundToPlaces(a, places) {
  const scale = power(fraction(10n), places);
  return divide(round(multiply(a, scale)), scale);
}

const BINARY = {
  '+': add,
  '-': subtract,
  '*': multiply,
  '/': divide,
  '//': (a, b) => floor(divide(a, b)),
  '%': (a, b) => subtract(a, multiply(b, floor(divide(a, b)))),
  min: (a, b) => (subtract(a, b).n < 0n ? a : b),
  max: (a, b) => (subtract(a, b).n > 0n ? a : b),
};

const UNARY = {
  neg: negate,
  abs: ({ n, d }) => fraction(magnitude(n), d),
  floor,
  ceil: (a) => negate(floor(negate(a))),
  trunc: ({ n, d }) => fraction(n / d),
  round,
};

function pop(stack, count) {
  if (stack.length < count) throw new Failure('IndexError');
  return stack.splice(-count);
}

function evaluate(word, stack) {
  if (word in BINARY) return BINARY[word](...pop(stack, 2));
  if (word in UNARY) return UNARY[word](...pop(stack, 1));
  if (word.startsWith('^')) return power(...pop(stack, 1), BigInt(word.slice(1)));
  if (word.startsWith('~')) return roundToPlaces(...pop(stack, 1), BigInt(word.slice(1)));
  return fraction(...word.split('/').map(BigInt));
}

try {
  const stack = [];
  for (const word of process.argv.slice(2)) {
    stack.push(evaluate(word, stack));
    console.log(stack.map(({ n, d }) => (d === 1n ? `${n}` : `${n}/${d}`)).join(' '));
  }
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.log(`error: ${error.message}`);
}
