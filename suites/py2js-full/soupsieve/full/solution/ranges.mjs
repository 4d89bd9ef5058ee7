// Each parser gives a number that orders the valid values of its type, or NaN.
const parseNumber = (text) => (/^-?(?:\d+(?:\.\d+)?|\.\d+)$/.test(text) ? Number(text) : NaN);

const fieldsOf = (pattern, text) => pattern.exec(text)?.slice(1).map(Number) ?? [];

function daysInMonth(year, month) {
  if (month !== 2) return [4, 6, 9, 11].includes(month) ? 30 : 31;
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
}

function parseDate(text) {
  const [year, month, day] = fieldsOf(/^(\d{4,})-(\d\d)-(\d\d)$/, text);
  const exists = year >= 1 && month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
  return exists ? year * 10000 + month * 100 + day : NaN;
}

function parseWeek(text) {
  const [year, week] = fieldsOf(/^(\d{4,})-W(\d\d)$/, text);
  return year >= 1 && week >= 1 && week <= 52 ? year * 100 + week : NaN;
}

function parseTime(text) {
  const [hour, minute] = fieldsOf(/^(\d\d):(\d\d)$/, text);
  return hour <= 23 && minute <= 59 ? hour * 100 + minute : NaN;
}

function parseDateTime(text) {
  const parts = text.split('T');
  return parts.length === 2 ? parseDate(parts[0]) * 10000 + parseTime(parts[1]) : NaN;
}

const PARSERS = new Map([
  ['number', parseNumber],
  ['range', parseNumber],
  ['date', parseDate],
  ['month', (text) => parseDate(`${text}-01`)],
  ['week', parseWeek],
  ['time', parseTime],
  ['datetime-local', parseDateTime],
]);

/** Gives "in" or "out" for an input with a range, and undefined for any other element. */
export function rangeState(element) {
  const type = element.keyword('type');
  const parse = PARSERS.get(type);
  if (!element.is('input') || !parse) return undefined;
  const [min, max, value] = ['min', 'max', 'value'].map((name) => parse(element.attribute(name) ?? ''));
  if (Number.isNaN(min) && Number.isNaN(max)) return undefined;
  const wraps = type === 'time' && min > max;
  const isOutside = wraps ? value < min && value > max : value < min || value > max;
  return isOutside ? 'out' : 'in';
}
