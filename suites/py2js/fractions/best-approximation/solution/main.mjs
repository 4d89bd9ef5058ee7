import { Fraction, parseFraction } from './fraction.mjs';

function closestFraction(value, limit) {
  if (value.denominator <= limit) return value;
  let previous = { numerator: 0n, denominator: 1n };
  let current = { numerator: 1n, denominator: 0n };
  const advance = (term) =>
    new Fraction(previous.numerator + term * current.numerator, previous.denominator + term * current.denominator);

  let rest = value;
  for (;;) {
    const term = rest.floor();
    const next = advance(term);
    if (next.denominator > limit) break;
    [previous, current] = [current, next];
    rest = new Fraction(rest.denominator, rest.numerator - term * rest.denominator);
  }
  const semiconvergent = advance((limit - previous.denominator) / current.denominator);
  return current.minus(value).abs().compare(semiconvergent.minus(value).abs()) <= 0 ? current : semiconvergent;
}

const [valueText, ...limits] = process.argv.slice(2);
const value = parseFraction(valueText);
for (const limit of limits.map(BigInt)) {
  if (limit < 1n) {
    console.log('error: max_denominator should be at least 1');
  } else {
    const near = closestFraction(value, limit);
    const side = ['below', 'exact', 'above'][near.compare(value) + 1];
    console.log(`${limit}: ${near} ${side} ${near.minus(value).abs()}`);
  }
}
