import {
  addMonths,
  commonMonthAndDay,
  daysInMonth,
  isLeapYear,
  MICROSECONDS_PER_SECOND,
  modulo,
  toSeconds,
} from './calendar.mjs';
import { InputError, requireRange } from './errors.mjs';
import { Moment } from './moment.mjs';

const RELATIVE_TIME = ['hours', 'minutes', 'seconds', 'microseconds'];
const ABSOLUTE_TIME = ['hour', 'minute', 'second', 'microsecond'];
const RELATIVE = ['years', 'months', 'days', 'leapdays', ...RELATIVE_TIME];
const ABSOLUTE = ['year', 'month', 'day', 'weekday', ...ABSOLUTE_TIME];
const AMOUNTS = RELATIVE.filter((name) => name !== 'leapdays');

const TIME_UNITS = [
  { smaller: 'microseconds', larger: 'seconds', ratio: MICROSECONDS_PER_SECOND },
  { smaller: 'seconds', larger: 'minutes', ratio: 60 },
  { smaller: 'minutes', larger: 'hours', ratio: 60 },
  { smaller: 'hours', larger: 'days', ratio: 24 },
];
const CARRIES = [...TIME_UNITS, { smaller: 'months', larger: 'years', ratio: 12 }];
const LAST_OF_FEBRUARY = 59;

const tabulate = (names, valueOf) => Object.fromEntries(names.map((name) => [name, valueOf(name)]));

/** Expresses a day of the year as a month and day, with a correction for leap years if it counts 29 February. */
function yearDayFields({ yearday, nlyearday }) {
  const yearDay = nlyearday || yearday;
  if (!yearDay) return {};
  requireRange('day of the year', yearDay, 1, 366);
  const shiftsInLeapYears = !nlyearday && yearDay > LAST_OF_FEBRUARY && yearDay < 366;
  return { ...commonMonthAndDay(yearDay), ...(shiftsInLeapYears ? { leapdays: -1 } : {}) };
}

/** A relative delta holds amounts to add to a moment and absolute fields to replace in it. */
export class RelativeDelta {
  constructor(fields) {
    for (const name of RELATIVE) this[name] = fields[name] ?? 0;
    for (const name of ABSOLUTE) this[name] = fields[name] ?? null;
    if (!Number.isInteger(this.years) || !Number.isInteger(this.months)) {
      throw new InputError('Years and months must be whole.');
    }
    for (const { smaller, larger, ratio } of CARRIES) {
      this[larger] += Math.trunc(this[smaller] / ratio);
      this[smaller] %= ratio;
    }
  }

  static fromArguments({ days = 0, weeks = 0, ...fields }) {
    return new RelativeDelta({ ...fields, days: days + 7 * weeks, ...yearDayFields(fields) });
  }

  static between(target, origin) {
    const afterMonths = (months) => new RelativeDelta({ months }).addTo(origin);
    const direction = Moment.compare(target, origin) < 0 ? -1 : 1;
    let months = (target.fields.year - origin.fields.year) * 12 + target.fields.month - origin.fields.month;
    while (direction * Moment.compare(afterMonths(months), target) > 0) months -= direction;
    const reached = afterMonths(months);
    const microseconds = target.microsecond - reached.microsecond;
    return new RelativeDelta({
      months,
      seconds: target.utcSeconds - reached.utcSeconds - (microseconds < 0 ? 1 : 0),
      microseconds: modulo(microseconds, MICROSECONDS_PER_SECOND),
    });
  }

  addTo(moment) {
    const fields = moment.fields;
    const baseMonth = this.month || fields.month;
    requireRange('month', baseMonth, 1, 12);
    const { year, month } = addMonths({ year: (this.year || fields.year) + this.years, month: baseMonth }, this.months);
    const isPlainDate = moment.isPlainDate && !this.#hasTime();
    const days = this.days + (month > 2 && isLeapYear(year) ? this.leapdays : 0);
    const result = Moment.fromFields({
      year,
      month,
      day: Math.min(this.day || fields.day, daysInMonth(year, month)),
      ...tabulate(ABSOLUTE_TIME, (name) => this[name] ?? fields[name]),
      offset: moment.offset,
      isPlainDate,
    })
      .plusDays(days)
      .plusSeconds(toSeconds(this.hours, this.minutes, this.seconds), this.microseconds);
    return this.weekday ? result.toWeekday(...this.#nthWeekday()) : result;
  }

  plus(other) {
    return new RelativeDelta({
      ...tabulate(AMOUNTS, (name) => this[name] + other[name]),
      ...tabulate(ABSOLUTE, (name) => other[name] ?? this[name]),
      leapdays: other.leapdays || this.leapdays,
    });
  }

  minus(other) {
    return other.negated().plus(this);
  }

  negated() {
    return this.#mapAmounts((amount) => -amount);
  }

  magnitude() {
    return this.#mapAmounts(Math.abs);
  }

  times(factor) {
    return this.#mapAmounts((amount) => Math.trunc(amount * factor));
  }

  normalized() {
    const fields = { ...this };
    for (const { smaller, larger, ratio } of TIME_UNITS.toReversed()) {
      fields[smaller] += (fields[larger] % 1) * ratio;
      fields[larger] = Math.trunc(fields[larger]);
    }
    return new RelativeDelta({ ...fields, microseconds: Math.round(fields.microseconds) });
  }

  equals(other) {
    const comparable = (delta) => JSON.stringify({ ...delta, weekday: delta.#nthWeekday() });
    return other instanceof RelativeDelta && comparable(this) === comparable(other);
  }

  isEmpty() {
    return Object.keys(this.toJSON()).length === 0;
  }

  toJSON() {
    return tabulate(
      [...RELATIVE, ...ABSOLUTE].filter((name) => this.#has(name)),
      (name) => this[name],
    );
  }

  #has(name) {
    return this[name] !== (RELATIVE.includes(name) ? 0 : null);
  }

  #hasTime() {
    return [...RELATIVE_TIME, ...ABSOLUTE_TIME].some((name) => this.#has(name));
  }

  #nthWeekday() {
    return this.weekday && [this.weekday[0], this.weekday[1] || 1];
  }

  #mapAmounts(transform) {
    return new RelativeDelta({ ...this, ...tabulate(AMOUNTS, (name) => transform(this[name])) });
  }
}
