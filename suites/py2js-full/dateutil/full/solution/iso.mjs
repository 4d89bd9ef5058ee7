import {
  DAY,
  Moment,
  checkedClock,
  checkedDay,
  daysInYear,
  fail,
  firstWeekStart,
  fractionMicros,
  inRange,
  signedOffset,
} from './calendar.mjs';

const calendarDay = ({ year, month = 1, day = 1 }) => checkedDay(Number(year), Number(month), Number(day));
const ordinalDay = ({ year, day }) => calendarDay({ year }) + inRange(Number(day), 1, daysInYear(Number(year))) - 1;

function weekDay({ year, week, day = 1 }) {
  const first = firstWeekStart(inRange(Number(year), 1, 9999), 0);
  return first + (inRange(Number(week), 1, 53) - 1) * 7 + inRange(Number(day), 1, 7) - 1;
}

const DATE_FORMS = [
  [/^(?<year>\d{4})(-?)(?<month>\d\d)\2(?<day>\d\d)/, calendarDay],
  [/^(?<year>\d{4})(-?)W(?<week>\d\d)\2(?<day>\d)/, weekDay],
  [/^(?<year>\d{4})-?W(?<week>\d\d)$/, weekDay],
  [/^(?<year>\d{4})-?(?<day>\d{3})/, ordinalDay],
  [/^(?<year>\d{4})(?:-(?<month>\d\d))?$/, calendarDay],
];

function readDate(text) {
  const [pattern, toDay] = DATE_FORMS.find(([form]) => form.test(text)) ?? fail('invalid date');
  const match = pattern.exec(text);
  return { day: toDay(match.groups), rest: text.slice(match[0].length) };
}

function readOffset(text) {
  if (text === '') return null;
  if (text === 'Z' || text === 'z') return 0;
  const [, sign, hours, minutes] = /^([+-])(\d\d)(?::?([0-5]\d))?$/.exec(text) ?? fail('invalid offset');
  return signedOffset(sign, hours, minutes);
}

function readTime(text) {
  const match = /^(\d\d)(?:(:?)(\d\d)(?:\2(\d\d)(?:[.,](\d+))?)?)?/.exec(text) ?? fail('invalid time');
  const [hour, minute, second] = [match[1], match[3], match[4]].map((field) => Number(field ?? 0));
  const microsecond = fractionMicros(match[5]);
  const seconds = hour === 24 && !minute && !second && !microsecond ? DAY : checkedClock(hour, minute, second);
  return { seconds, microsecond, offset: readOffset(text.slice(match[0].length)) };
}

export function parseIso(method, text, separator = null) {
  if (separator !== null && !/^[\0-/:-\x7f]$/.test(separator)) fail('invalid separator');
  if (/[^\0-\x7f]/.test(text)) fail('not ASCII');
  if (method === 'parse_isotime') {
    const time = readTime(text);
    return new Moment(time.seconds, time).timeText;
  }
  const { day, rest } = readDate(text);
  if (method === 'parse_isodate') return rest ? fail('text after the date') : Moment.ofDay(day);
  if (!rest) return new Moment(day * DAY);
  if (separator !== null && rest[0] !== separator) fail('wrong separator');
  const time = readTime(rest.slice(1));
  return new Moment(day * DAY + time.seconds, time);
}

export const loadMoment = (text) => parseIso(text.includes('T') ? 'isoparse' : 'parse_isodate', text);
