import { DAY, civilDate, dayNumber, daysInMonth, fail, inRange, isLeap, onOrAfter, signedOffset } from './calendar.mjs';

const OFFSET = '[+-]?(?:\\d{4}|\\d\\d?(?::\\d\\d)?)';
const CHANGE = '(?:M\\d+\\.\\d\\.\\d|J?\\d+)(?:/(?:\\d{4}|\\d\\d?(?::\\d\\d){0,2}))?';
const FORM = new RegExp(`^([A-Za-z]+)(${OFFSET})(?:([A-Za-z]+)(${OFFSET})?(?:,(${CHANGE}),(${CHANGE}))?)?$`);

function readSeconds(text) {
  const digits = text.replace(/^[+-]/, '').replace(/^(\d\d)(\d\d)$/, '$1:$2');
  return signedOffset(text[0], ...digits.split(':'));
}

function readDay(text) {
  if (text[0] === 'M') {
    const [month, week, weekday] = text.slice(1).split('.').map(Number);
    inRange(month, 1, 12);
    inRange(week, 1, 5);
    inRange(weekday, 0, 6);
    return (year) => onOrAfter(dayNumber(year, month, Math.min(7 * week, daysInMonth(year, month)) - 6), weekday - 1);
  }
  if (text[0] === 'J') {
    const day = inRange(Number(text.slice(1)), 1, 365);
    return (year) => dayNumber(year, 1, day) + (day > 59 && isLeap(year) ? 1 : 0);
  }
  const index = inRange(Number(text), 0, 365);
  return (year) => dayNumber(year, 1, 1) + index;
}

function readChange(text, before, type) {
  const [day, time = '2'] = text.split('/');
  const dayIn = readDay(day);
  return (year) => ({ at: dayIn(year) * DAY + readSeconds(time) - before.offset, type });
}

export function tzstr(text, posixOffset = false) {
  const match = FORM.exec(text) ?? fail('invalid zone');
  const [, name, offsetText, daylightName, daylightText, start = 'M4.1.0', end = 'M10.5.0'] = match;
  const countsEast = (name === 'GMT' || name === 'UTC') && !posixOffset;
  const standard = { name, offset: readSeconds(offsetText) * (countsEast ? 1 : -1), dst: 0 };
  if (!daylightName) return { initial: standard, transitionsNear: () => [] };
  const offset = daylightText ? -readSeconds(daylightText) : standard.offset + 3600;
  const daylight = { name: daylightName, offset, dst: offset - standard.offset };
  const changes = [readChange(start, standard, daylight), readChange(end, daylight, standard)];
  function transitionsNear(seconds) {
    const { year } = civilDate(Math.floor(seconds / DAY));
    return [year - 1, year, year + 1].flatMap((each) => changes.map((change) => change(each)));
  }
  return { initial: standard, transitionsNear };
}
