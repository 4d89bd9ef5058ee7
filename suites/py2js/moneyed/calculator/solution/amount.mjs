// An amount has a sign, a non-negative integer coefficient and a power of ten.

export const powerOfTen = (exponent) => 10n ** BigInt(exponent);

export function parseAmount(text) {
  const [whole, decimals = ''] = text.replace(/^[+-]/, '').split('.');
  return { negative: text.startsWith('-'), coefficient: BigInt(whole + decimals), exponent: -decimals.length };
}

/** Divides non-negative integers, rounding to the nearest with ties to even. */
export function roundedQuotient(dividend, divisor) {
  const quotient = dividend / divisor;
  const excess = 2n * (dividend % divisor) - divisor;
  return excess > 0n || (excess === 0n && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

/** Multiplies the magnitude by ten to the given power, and rounds it to an integer. */
export function scaledMagnitude({ coefficient, exponent }, places) {
  const shift = exponent + places;
  return shift >= 0 ? coefficient * powerOfTen(shift) : roundedQuotient(coefficient, powerOfTen(-shift));
}

/** Rounds the magnitude to a number of decimals, and gives the digits before and after the point. */
export function fixedDigits(amount, places) {
  const digits = String(scaledMagnitude(amount, places)).padStart(places + 1, '0');
  return [digits.slice(0, digits.length - places), digits.slice(digits.length - places)];
}

/** Gives the exact sum, at the smaller of the two exponents. */
export function exactSum(first, second) {
  const exponent = Math.min(first.exponent, second.exponent);
  const signed = (amount) => scaledMagnitude(amount, -exponent) * (amount.negative ? -1n : 1n);
  const sum = signed(first) + signed(second);
  return { negative: sum < 0n || (first.negative && second.negative), coefficient: sum < 0n ? -sum : sum, exponent };
}

export const negate = (amount) => ({ ...amount, negative: !amount.negative && amount.coefficient !== 0n });

/** Groups digits from the right. The rightmost group may differ in size from the others. */
export function groupDigits(digits, separator, lastSize, otherSize) {
  if (lastSize === 0 || digits.length <= lastSize) return digits;
  return groupDigits(digits.slice(0, -lastSize), separator, otherSize, otherSize) + separator + digits.slice(-lastSize);
}
