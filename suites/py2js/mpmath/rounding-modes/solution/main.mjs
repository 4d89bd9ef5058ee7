import { Rational } from './rational.mjs';
import { roundToPrecision, squareRootForRounding } from './rounding.mjs';

const [precisionText, operation, ...operandTexts] = process.argv.slice(2);
const precision = Number(precisionText);
const [first, second] = operandTexts.map((text) => {
  const [mantissa, exponent] = text.split('p');
  return new Rational(BigInt(mantissa)).scaled(2n, Number(exponent));
});

const OPERATIONS = {
  add: () => first.plus(second),
  sub: () => first.minus(second),
  mul: () => first.times(second),
  div: () => first.over(second),
  neg: () => first.negated(),
  sqrt: () => squareRootForRounding(first, precision),
};

if (operation === 'div' && second.sign === 0) {
  console.log('error: ZeroDivisionError');
} else {
  const result = OPERATIONS[operation]();
  for (const mode of 'nfcdu') console.log(`${mode} ${roundToPrecision(result, precision, mode)}`);
}
