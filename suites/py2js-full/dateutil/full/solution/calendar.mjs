// This module does proleptic Gregorian arithmetic on day numbers, which count from 1970-01-01.

export const MAX_YEAR = 9999;
export const SECONDS_PER_MINUTE = 60;
export const SECONDS_PER_HOUR = 3600;
export const SECONDS_PER_DAY = 86400;
export const MICROSECONDS_PER_SECOND = 1e6;

const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
const DAYS_BEFORE_1970 = 719162;
const MEAN_DAYS_PER_YEAR = 365.2425;
const WEEKDAY_OF_DAY_ZERO = 3;

export const modulo = (value, divisor) => ((value % divisor) + divisor) % divisor;
export const isLeapYear = (year) => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
export const daysInYear = (year) => (isLeapYear(year) ? 366 : 365);

function daysBeforeMonth(year, month) {
  return DAYS_BEFORE_MONTH[month - 1] + (month > 2 && isLeapYear(year) ? 1 : 0);
}

export const daysInMonth = (year, month) => daysBeforeMonth(year, month + 1) - daysBeforeMonth(year, month);

export function dayNumberOf(year, month, day) {
  const pastYears = year - 1;
  const leapDays = Math.floor(pastYears / 4) - Math.floor(pastYears / 100) + Math.floor(pastYears / 400);
  return pastYears * 365 + leapDays + daysBeforeMonth(year, month) + day - 1 - DAYS_BEFORE_1970;
}

export function monthAndDay(year, yearDay) {
  let month = Math.ceil(yearDay / 31);
  if (month < 12 && yearDay > daysBeforeMonth(year, month + 1)) month++;
  return { month, day: yearDay - daysBeforeMonth(year, month) };
}

/** Returns the month and day of a day of the year, not counting 29 February. */
export const commonMonthAndDay = (yearDay) => monthAndDay(1, yearDay);

export function dateOf(dayNumber) {
  let year = Math.floor((dayNumber + DAYS_BEFORE_1970) / MEAN_DAYS_PER_YEAR) + 1;
  if (dayNumber >= dayNumberOf(year + 1, 1, 1)) year++;
  const yearDay = dayNumber - dayNumberOf(year, 1, 1) + 1;
  const { month, day } = monthAndDay(year, yearDay);
  return { year, month, day, yearDay };
}

export function addMonths({ year, month }, months) {
  const index = year * 12 + month - 1 + months;
  return { year: Math.floor(index / 12), month: modulo(index, 12) + 1 };
}

/** Weekdays count from Monday, which is 0. */
export const weekdayOf = (dayNumber) => modulo(dayNumber + WEEKDAY_OF_DAY_ZERO, 7);

/** Returns the nth such weekday forwards, or backwards if n is negative, counting the day itself. */
export function nthWeekdayFrom(dayNumber, weekday, nth) {
  const distance = weekday - weekdayOf(dayNumber);
  return nth > 0 ? dayNumber + modulo(distance, 7) + (nth - 1) * 7 : dayNumber - modulo(-distance, 7) + (nth + 1) * 7;
}

/** Returns the first day of the first week that has four or more days in the year. */
export const firstWeekStart = (year, weekStart) => nthWeekdayFrom(dayNumberOf(year, 1, 4), weekStart, -1);

export function toSeconds(hours, minutes = 0, seconds = 0) {
  return Number(hours) * SECONDS_PER_HOUR + Number(minutes) * SECONDS_PER_MINUTE + Number(seconds);
}

export const signedSeconds = (sign, ...clock) => (sign === '-' ? -1 : 1) * toSeconds(...clock);

export function clockOf(seconds) {
  return {
    hour: modulo(Math.floor(seconds / SECONDS_PER_HOUR), 24),
    minute: modulo(Math.floor(seconds / SECONDS_PER_MINUTE), 60),
    second: modulo(seconds, 60),
  };
}
