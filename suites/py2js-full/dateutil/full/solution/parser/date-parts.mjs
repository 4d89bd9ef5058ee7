import { InputError } from '../errors.mjs';

const FIELD_NAMES = { y: 'year', m: 'month', d: 'day' };
const CENTURY_PIVOT = 50;

/** A date part has a value and, if its form gives it away, the role "y" for a year or "m" for a month. */
export function numberPart(digits) {
  const value = Number(digits);
  const hasCentury = digits.length === 4 || value > 99;
  return { value, hasCentury, role: hasCentury ? 'y' : null };
}

export const yearPart = (digits) => ({ ...numberPart(digits), role: 'y' });
export const monthPart = (value) => ({ value, role: 'm' });

function orderWithName(parts, { yearfirst }) {
  const roles = parts.map((part) => part.role);
  if (parts.length < 3) return parts.map((part) => part.role ?? (part.value > 31 ? 'y' : 'd'));
  if (roles.includes('y')) return roles.map((role) => role ?? 'd');
  const [first, second, third] = parts.map((part) => part.value);
  if (roles[0] === 'm') return second > 31 ? 'myd' : 'mdy';
  if (roles[1] === 'm') return first > 31 || (yearfirst && third <= 31) ? 'ymd' : 'dmy';
  return second > 31 ? 'dym' : 'ydm';
}

function orderOfNumbers(parts, { dayfirst, yearfirst }) {
  const [first, second, third] = parts.map((part) => part.value);
  const startsWithYear = first > 31 || parts[0].role === 'y';
  const prefersDay = dayfirst && second <= 12;
  if (parts.length === 1) return startsWithYear ? 'y' : 'd';
  if (parts.length === 2) {
    if (startsWithYear) return 'ym';
    if (second > 31) return 'my';
    return prefersDay ? 'dm' : 'md';
  }
  if (startsWithYear || (yearfirst && second <= 12 && third <= 31)) return dayfirst && third <= 12 ? 'ydm' : 'ymd';
  return first > 12 || prefersDay ? 'dmy' : 'mdy';
}

function fullYear({ value, hasCentury }) {
  if (hasCentury) return value;
  return value + (value < CENTURY_PIVOT ? 2000 : 1900);
}

/** Decides which of the parts are the year, the month and the day. */
export function resolveDateParts(parts, options) {
  if (parts.length === 0) return {};
  const roles = parts.map((part) => part.role).filter(Boolean);
  if (parts.length > 3 || new Set(roles).size < roles.length) throw new InputError('The date has too many parts.');
  const order = roles.includes('m') ? orderWithName(parts, options) : orderOfNumbers(parts, options);
  return Object.fromEntries(
    parts.map((part, index) => [FIELD_NAMES[order[index]], order[index] === 'y' ? fullYear(part) : part.value]),
  );
}
