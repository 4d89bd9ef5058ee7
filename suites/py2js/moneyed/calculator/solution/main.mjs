import { exactSum, fixedDigits, negate, parseAmount, powerOfTen, roundedQuotient } from './amount.mjs';

const PRECISION = 28;
const COEFFICIENT_LIMIT = powerOfTen(PRECISION);
const HUNDRED = parseAmount('100');

/** A failed step. The message is the name of the matching Python exception. */
class StepError extends Error {}

/** Rounds a quotient of integers, times a power of ten, to at most the allowed number of digits. */
function roundedAmount(negative, dividend, divisor, exponent) {
  const coefficient = roundedQuotient(dividend, divisor);
  return coefficient < COEFFICIENT_LIMIT
    ? { negative, coefficient, exponent }
    : roundedAmount(negative, dividend, divisor * 10n, exponent + 1);
}

function add(first, second) {
  const { negative, coefficient, exponent } = exactSum(first, second);
  return roundedAmount(negative, coefficient, 1n, exponent);
}

function multiply(first, second) {
  const product = first.coefficient * second.coefficient;
  return roundedAmount(first.negative !== second.negative, product, 1n, first.exponent + second.exponent);
}

function divide(first, second) {
  const divisor = second.coefficient;
  let dividend = first.coefficient;
  if (divisor === 0n) throw new StepError(dividend === 0n ? 'InvalidOperation' : 'DivisionByZero');
  let exponent = first.exponent - second.exponent;
  while (dividend % divisor !== 0n && dividend / divisor < COEFFICIENT_LIMIT / 10n) {
    dividend *= 10n;
    exponent--;
  }
  return roundedAmount(first.negative !== second.negative, dividend, divisor, exponent);
}

function showAmount(amount) {
  const sign = amount.negative ? '-' : '';
  const digits = String(amount.coefficient);
  const adjusted = amount.exponent + digits.length - 1;
  if (amount.exponent <= 0 && adjusted >= -6)
    return sign + fixedDigits(amount, -amount.exponent).filter(Boolean).join('.');
  return `${sign}${digits.replace(/^\d(?=\d)/, '$&.')}E${adjusted < 0 ? '' : '+'}${adjusted}`;
}

/** Reads money or a plain number, which has no currency. */
function parseOperand(text) {
  const [amount, currency] = text.split(':');
  return { amount: parseAmount(amount), currency };
}

function applyStep({ amount: total, currency }, name, operand) {
  const money = (amount) => ({ amount, currency });
  if (name === 'neg') return money(negate(total));
  if (name === 'abs') return money({ ...total, negative: false });
  const other = operand.amount;
  if (operand.currency === currency) {
    if (name === 'add') return money(add(total, other));
    if (name === 'sub') return money(add(total, negate(other)));
    if (name === 'from') return money(add(other, negate(total)));
    if (name === 'div') return { amount: divide(total, other) };
  } else if (operand.currency === undefined) {
    if (name === 'mul') return money(multiply(total, other));
    if (name === 'div') return money(divide(total, other));
    if (name === 'percent') return money(divide(multiply(other, total), HUNDRED));
    if (other.coefficient === 0n) return money(name === 'from' ? negate(total) : total);
  }
  throw new StepError('TypeError');
}

const [start, ...steps] = process.argv.slice(2);
let total = parseOperand(start);
for (const step of steps) {
  const [name, ...operands] = step.split(' ');
  try {
    const result = applyStep(total, name, ...operands.map(parseOperand));
    const amount = showAmount(result.amount);
    console.log(result.currency ? `Money('${amount}', '${result.currency}')` : `Decimal('${amount}')`);
    if (result.currency) total = result;
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    console.log(`error: ${error.message}`);
  }
}
