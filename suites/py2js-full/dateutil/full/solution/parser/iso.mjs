import { dateOf, dayNumberOf, daysInYear, firstWeekStart, signedSeconds } from '../calendar.mjs';
import { InputError, requireMatch, requireRange } from '../errors.mjs';
import { fractionToMicroseconds, Moment } from '../moment.mjs';

const MONDAY = 0;
const ARBITRARY_DATE = { year: 2000, month: 1, day: 1 };
const TIME = /^(\d\d)(?:(:?)(\d\d)(?:\2(\d\d)(?:[.,](\d+))?)?)?([Zz+-].*)?$/;
const OFFSET = /^(?:[Zz]|([+-])(\d\d)(?::?(\d\d))?)$/;

function calendarDate({ year, month = 1, day = 1 }) {
  return { year, month, day };
}

function weekDate({ year, week, day = 1 }) {
  requireRange('week', week, 1, 53);
  requireRange('weekday', day, 1, 7);
  return dateOf(firstWeekStart(year, MONDAY) + (week - 1) * 7 + day - 1);
}

function ordinalDate({ year, day }) {
  requireRange('day of the year', day, 1, daysInYear(year));
  return dateOf(dayNumberOf(year, 1, day));
}

/** The incomplete forms are anchored at the end, because no time may follow them. */
const DATE_FORMS = [
  [/^(?<year>\d{4})(?:-(?<month>\d\d))?$/, calendarDate],
  [/^(?<year>\d{4})(-?)(?<month>\d\d)\2(?<day>\d\d)/, calendarDate],
  [/^(?<year>\d{4})(-?)W(?<week>\d\d)(?:\2(?<day>\d)|$)/, weekDate],
  [/^(?<year>\d{4})-?(?<day>\d{3})/, ordinalDate],
];

function readDate(text) {
  for (const [pattern, resolve] of DATE_FORMS) {
    const match = pattern.exec(text);
    if (match) {
      const numbers = Object.entries(match.groups).map(([name, digits]) => [name, digits && Number(digits)]);
      return { date: resolve(Object.fromEntries(numbers)), rest: text.slice(match[0].length) };
    }
  }
  throw new InputError(`"${text}" does not start with an ISO date.`);
}

function readOffset(text) {
  const [, sign, hours = 0, minutes = 0] = requireMatch('offset', OFFSET, text);
  requireRange('offset hour', Number(hours), 0, 23);
  requireRange('offset minute', Number(minutes), 0, 59);
  return signedSeconds(sign, hours, minutes);
}

function combine(date, timeText) {
  const [, hours, , minutes = 0, seconds = 0, fraction, zone] = requireMatch('time', TIME, timeText);
  const [hour, minute, second] = [hours, minutes, seconds].map(Number);
  const microsecond = fractionToMicroseconds(fraction);
  const offset = zone ? readOffset(zone) : null;
  const isEndOfDay = hour === 24 && minute + second + microsecond === 0;
  if (isEndOfDay) return Moment.fromFields({ ...date, offset }).plusDays(1);
  return Moment.fromFields({ ...date, hour, minute, second, microsecond, offset });
}

export function parseIsoDate(text) {
  const { date, rest } = readDate(text);
  if (rest !== '') throw new InputError(`"${rest}" follows the date.`);
  return Moment.fromFields({ ...date, isPlainDate: true });
}

export function parseIsoDateTime(text, separator = null) {
  const { date, rest } = readDate(text);
  if (rest === '') return Moment.fromFields(date);
  if (separator !== null && rest[0] !== separator) throw new InputError(`"${rest[0]}" is not the separator.`);
  return combine(date, rest.slice(1));
}

const METHODS = {
  isoparse: parseIsoDateTime,
  parse_isodate: parseIsoDate,
  parse_isotime: (text) => combine(ARBITRARY_DATE, text).timeText(),
};

export function parseIso(method, text, separator) {
  if (!(method in METHODS)) throw new InputError(`The method ${method} has no printable result.`);
  if (separator !== null) requireMatch('separator', /^(?!\d)\p{ASCII}$/u, separator);
  requireMatch('text', /^\p{ASCII}*$/u, text);
  return METHODS[method](text, separator);
}
