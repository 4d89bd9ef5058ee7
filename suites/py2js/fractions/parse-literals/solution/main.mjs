import { LiteralError, parseFraction } from './fraction.mjs';

for (const text of process.argv.slice(2)) {
  try {
    const value = parseFraction(text);
    const isWhole = value.denominator === 1n ? 'True' : 'False';
    console.log(`${value} Fraction(${value.numerator}, ${value.denominator}) ${isWhole}`);
  } catch (error) {
    if (!(error instanceof LiteralError)) throw error;
    console.log(`error: ${error.message}`);
  }
}
