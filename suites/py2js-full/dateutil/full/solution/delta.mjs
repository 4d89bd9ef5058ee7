import {
  DAY,
  MICROS,
  Moment,
  checkedClock,
  checkedDay,
  civilDate,
  clockSeconds,
  daysInMonth,
  fail,
  inRange,
  isLeap,
  modulo,
  onOrAfter,
  onOrBefore,
} from './calendar.mjs';

const RELATIVE = ['years', 'months', 'days', 'leapdays', 'hours', 'minutes', 'seconds', 'microseconds'];
const ABSOLUTE = ['year', 'month', 'day', 'weekday', 'hour', 'minute', 'second', 'microsecond'];
const AMOUNTS = RELATIVE.filter((name) => name !== 'leapdays');
const TIME_FIELDS = ['hours', 'minutes', 'seconds', 'microseconds', 'hour', 'minute', 'second', 'microsecond'];
const TIME_CARRIES = [
  ['microseconds', MICROS, 'seconds'],
  ['seconds', 60, 'minutes'],
  ['minutes', 60, 'hours'],
  ['hours', 24, 'days'],
];

// A delta holds only the fields that are printed, so that spreading one over another lets the set fields win.
export function makeDelta(given) {
  const fields = { ...given };
  for (const name of RELATIVE) fields[name] ??= 0;
  if (!Number.isInteger(fields.years) || !Number.isInteger(fields.months)) fail('fractional years or months');
  fields.days += 7 * (given.weeks ?? 0);
  const yearDay = given.nlyearday || given.yearday;
  if (yearDay) {
    const { month, day } = civilDate(Math.min(inRange(yearDay, 1, 366), 365) - 1);
    Object.assign(fields, { month, day });
    if (!given.nlyearday && yearDay > 59 && yearDay < 366) fields.leapdays = -1;
  }
  if (given.weekday) fields.weekday = [given.weekday[0], given.weekday[1] ?? null];
  for (const [small, size, large] of [...TIME_CARRIES, ['months', 12, 'years']]) {
    fields[large] += Math.trunc(fields[small] / size);
    fields[small] %= size;
  }
  const kept = [...RELATIVE.filter((name) => fields[name]), ...ABSOLUTE.filter((name) => fields[name] != null)];
  return Object.fromEntries(kept.map((name) => [name, fields[name]]));
}

function mapAmounts(delta, change) {
  return makeDelta({ ...delta, ...Object.fromEntries(AMOUNTS.map((name) => [name, change(delta[name] ?? 0, name)])) });
}

function moveToWeekday(day, [weekday, ordinal]) {
  const nth = ordinal || 1;
  return nth > 0 ? onOrAfter(day, weekday) + (nth - 1) * 7 : onOrBefore(day, weekday) + (nth + 1) * 7;
}

function addToMoment(moment, delta) {
  const { years = 0, months = 0, days = 0, leapdays = 0, hours = 0, minutes = 0, seconds = 0 } = delta;
  const base = { ...moment.fields, ...delta };
  const monthCount = (base.year + years) * 12 + inRange(base.month, 1, 12) - 1 + months;
  const [year, month] = [Math.floor(monthCount / 12), modulo(monthCount, 12) + 1];
  const day = checkedDay(year, month, Math.min(base.day, daysInMonth(year, month)));
  const shift = (days + (month > 2 && isLeap(year) ? leapdays : 0)) * DAY + clockSeconds(hours, minutes, seconds);
  const addedMicros = Math.round((delta.microseconds ?? 0) + (shift % 1) * MICROS);
  const micros = inRange(base.microsecond, 0, MICROS - 1) + addedMicros;
  let total = day * DAY + checkedClock(base.hour, base.minute, base.second) + Math.trunc(shift);
  total += Math.floor(micros / MICROS);
  if (delta.weekday) total = moveToWeekday(Math.floor(total / DAY), delta.weekday) * DAY + modulo(total, DAY);
  const hasTime = moment.hasTime || TIME_FIELDS.some((name) => name in delta);
  return new Moment(total, { microsecond: modulo(micros, MICROS), offset: moment.offset, hasTime });
}

export function normalized(delta) {
  const fields = { ...delta };
  for (const [small, size, large] of TIME_CARRIES.toReversed()) {
    const amount = fields[large] ?? 0;
    fields[small] = (fields[small] ?? 0) + (amount % 1) * size;
    fields[large] = Math.trunc(amount);
  }
  return makeDelta({ ...fields, microseconds: Math.round(fields.microseconds) });
}

export function difference(target, origin) {
  const gapAfter = (months) => {
    const reached = addToMoment(origin, { months });
    const micros = target.microsecond - reached.microsecond;
    const seconds = target.seconds - (target.offset ?? 0) - reached.seconds + (reached.offset ?? 0);
    return { seconds: seconds + Math.floor(micros / MICROS), microseconds: modulo(micros, MICROS) };
  };
  const signOf = (gap) => Math.sign(gap.seconds || gap.microseconds);
  const direction = signOf(gapAfter(0));
  let months = (target.fields.year - origin.fields.year) * 12 + target.fields.month - origin.fields.month;
  while (signOf(gapAfter(months)) * direction < 0) months -= direction;
  return makeDelta({ months, ...gapAfter(months) });
}

const negate = (delta) => mapAmounts(delta, (amount) => -amount);

function add(left, right) {
  if (left instanceof Moment) return addToMoment(left, right);
  if (right instanceof Moment) return addToMoment(right, left);
  return mapAmounts({ ...left, ...right }, (_, name) => (left[name] ?? 0) + (right[name] ?? 0));
}

function subtract(left, right) {
  if (left instanceof Moment) return addToMoment(left, negate(right));
  return mapAmounts({ ...right, ...left }, (_, name) => (left[name] ?? 0) - (right[name] ?? 0));
}

function multiply(left, right) {
  return typeof left === 'number' ? multiply(right, left) : mapAmounts(left, (amount) => Math.trunc(amount * right));
}

function equal(left, right) {
  const identity = ({ weekday, ...rest }) => JSON.stringify([rest, weekday?.[0], weekday?.[1] || 1]);
  return identity(left) === identity(right);
}

export const OPERATORS = {
  add,
  sub: subtract,
  neg: negate,
  abs: (delta) => mapAmounts(delta, Math.abs),
  mul: multiply,
  truediv: (delta, divisor) => mapAmounts(delta, (amount) => Math.trunc(amount / divisor)),
  eq: equal,
  ne: (left, right) => !equal(left, right),
  truth: (delta) => Object.keys(delta).length > 0,
};
