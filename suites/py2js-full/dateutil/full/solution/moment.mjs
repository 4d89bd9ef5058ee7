import {
  clockOf,
  dateOf,
  dayNumberOf,
  daysInMonth,
  MAX_YEAR,
  MICROSECONDS_PER_SECOND,
  modulo,
  nthWeekdayFrom,
  SECONDS_PER_DAY,
  toSeconds,
} from './calendar.mjs';
import { requireRange } from './errors.mjs';

const pad = (number, digits = 2) => String(number).padStart(digits, '0');

function formatOffset(offset) {
  if (offset === null) return '';
  requireRange('offset', Math.abs(offset), 0, SECONDS_PER_DAY - 1);
  const { hour, minute, second } = clockOf(Math.abs(offset));
  return `${offset < 0 ? '-' : '+'}${pad(hour)}:${pad(minute)}${second ? `:${pad(second)}` : ''}`;
}

/** Converts the digits after a decimal point to microseconds, cutting off any beyond the sixth. */
export const fractionToMicroseconds = (digits = '') => Number(digits.padEnd(6, '0').slice(0, 6));

/** A moment is an immutable plain date, or a date and time with an optional offset from UTC. */
export class Moment {
  /** The seconds count from the start of 1970 on the wall clock, and the offset is in seconds east. */
  constructor(seconds, { microsecond = 0, offset = null, isPlainDate = false } = {}) {
    this.seconds = seconds;
    this.microsecond = microsecond;
    this.offset = offset;
    this.isPlainDate = isPlainDate;
  }

  static fromFields({ year, month, day, hour = 0, minute = 0, second = 0, microsecond = 0, offset, isPlainDate }) {
    requireRange('year', year, 1, MAX_YEAR);
    requireRange('month', month, 1, 12);
    requireRange('day', day, 1, daysInMonth(year, month));
    requireRange('hour', hour, 0, 23);
    requireRange('minute', minute, 0, 59);
    requireRange('second', second, 0, 59);
    requireRange('microsecond', microsecond, 0, MICROSECONDS_PER_SECOND - 1);
    const seconds = dayNumberOf(year, month, day) * SECONDS_PER_DAY + toSeconds(hour, minute, second);
    return new Moment(seconds, { microsecond, offset, isPlainDate });
  }

  static compare(left, right) {
    return left.utcSeconds - right.utcSeconds || left.microsecond - right.microsecond;
  }

  get utcSeconds() {
    return this.seconds - (this.offset ?? 0);
  }

  get dayNumber() {
    return Math.floor(this.seconds / SECONDS_PER_DAY);
  }

  get fields() {
    const { microsecond, offset, isPlainDate } = this;
    return { ...dateOf(this.dayNumber), ...clockOf(this.seconds), microsecond, offset, isPlainDate };
  }

  plusSeconds(seconds, microseconds = 0) {
    const fraction = modulo(seconds, 1) * MICROSECONDS_PER_SECOND;
    const total = Math.round(this.microsecond + microseconds + fraction);
    const whole = this.seconds + Math.floor(seconds) + Math.floor(total / MICROSECONDS_PER_SECOND);
    return new Moment(whole, { ...this, microsecond: modulo(total, MICROSECONDS_PER_SECOND) });
  }

  plusDays(days) {
    return this.plusSeconds(days * SECONDS_PER_DAY);
  }

  toWeekday(weekday, nth = 1) {
    return this.plusDays(nthWeekdayFrom(this.dayNumber, weekday, nth) - this.dayNumber);
  }

  withOffset(offset) {
    return new Moment(this.seconds, { microsecond: this.microsecond, offset });
  }

  dateText() {
    const { year, month, day } = dateOf(this.dayNumber);
    return `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
  }

  timeText() {
    const { hour, minute, second } = clockOf(this.seconds);
    const fraction = this.microsecond ? `.${pad(this.microsecond, 6)}` : '';
    return `${pad(hour)}:${pad(minute)}:${pad(second)}${fraction}${formatOffset(this.offset)}`;
  }

  toJSON() {
    return this.isPlainDate ? this.dateText() : `${this.dateText()}T${this.timeText()}`;
  }
}
