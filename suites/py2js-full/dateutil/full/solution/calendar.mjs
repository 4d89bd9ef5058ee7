export const DAY = 86400;
export const MICROS = 1e6;
export const WEEKDAY_CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];

export class InputError extends Error {}

export function fail(reason) {
  throw new InputError(reason);
}

export const inRange = (value, low, high) => (value >= low && value <= high ? value : fail('out of range'));
export const modulo = (value, size) => ((value % size) + size) % size;
export const isLeap = (year) => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
export const daysInYear = (year) => (isLeap(year) ? 366 : 365);
const daysBefore = (year, month) => DAYS_BEFORE_MONTH[month - 1] + (month > 2 && isLeap(year) ? 1 : 0);
export const daysInMonth = (year, month) => daysBefore(year, month + 1) - daysBefore(year, month);

// Day 0 is 0001-01-01, because that is a Monday and so weekdays are plain remainders.
export function dayNumber(year, month, day) {
  const past = year - 1;
  const leapDays = Math.floor(past / 4) - Math.floor(past / 100) + Math.floor(past / 400);
  return past * 365 + leapDays + daysBefore(year, month) + day - 1;
}

export const LAST_DAY = dayNumber(9999, 12, 31);
export const weekdayOf = (number) => modulo(number, 7);
export const onOrAfter = (number, weekday) => number + modulo(weekday - number, 7);
export const onOrBefore = (number, weekday) => number - modulo(number - weekday, 7);
export const firstWeekStart = (year, weekStart) => onOrBefore(dayNumber(year, 1, 4), weekStart);

export function civilDate(number) {
  let year = Math.floor(number / 365.2425) + 1;
  if (dayNumber(year + 1, 1, 1) <= number) year++;
  const yearDay = number - dayNumber(year, 1, 1) + 1;
  let month = Math.ceil(yearDay / 31);
  if (yearDay > daysBefore(year, month + 1)) month++;
  return { year, month, day: yearDay - daysBefore(year, month), yearDay };
}

export function checkedDay(year, month, day) {
  return dayNumber(inRange(year, 1, 9999), inRange(month, 1, 12), inRange(day, 1, daysInMonth(year, month)));
}

export const clockSeconds = (hour, minute, second) => hour * 3600 + minute * 60 + second;
export const checkedClock = (hour, minute, second) =>
  clockSeconds(inRange(hour, 0, 23), inRange(minute, 0, 59), inRange(second, 0, 59));
export const fractionMicros = (digits = '') => Number(digits.padEnd(6, '0').slice(0, 6));

export function signedOffset(sign, hours, minutes = 0, seconds = 0) {
  return (sign === '-' ? -1 : 1) * clockSeconds(Number(hours), Number(minutes), Number(seconds));
}

const pad = (value, length = 2) => String(value).padStart(length, '0');
const splitClock = (seconds) => [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
const clockText = (seconds) =>
  splitClock(seconds)
    .map((field) => pad(field))
    .join(':');

export class Moment {
  constructor(seconds, { microsecond = 0, offset = null, hasTime = true } = {}) {
    this.seconds = inRange(seconds, 0, (LAST_DAY + 1) * DAY - 1);
    this.microsecond = inRange(microsecond, 0, MICROS - 1);
    this.offset = offset === null ? null : inRange(offset, 1 - DAY, DAY - 1);
    this.hasTime = hasTime;
  }

  static ofDay(number) {
    return new Moment(number * DAY, { hasTime: false });
  }

  get dayNumber() {
    return Math.floor(this.seconds / DAY);
  }

  get fields() {
    const [hour, minute, second] = splitClock(this.seconds % DAY);
    return { ...civilDate(this.dayNumber), hour, minute, second, microsecond: this.microsecond };
  }

  get timeText() {
    const clock = clockText(this.seconds % DAY) + (this.microsecond ? `.${pad(this.microsecond, 6)}` : '');
    if (this.offset === null) return clock;
    return clock + (this.offset < 0 ? '-' : '+') + clockText(Math.abs(this.offset)).replace(/:00$/, '');
  }

  toJSON() {
    const { year, month, day } = this.fields;
    return `${pad(year, 4)}-${pad(month)}-${pad(day)}${this.hasTime ? `T${this.timeText}` : ''}`;
  }
}
