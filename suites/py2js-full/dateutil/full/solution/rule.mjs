import {
  DAY,
  LAST_DAY,
  WEEKDAY_CODES,
  civilDate,
  dayNumber,
  daysInMonth,
  daysInYear,
  fail,
  firstWeekStart,
  modulo,
  onOrBefore,
  weekdayOf,
} from './calendar.mjs';
import { westernEaster } from './easter.mjs';

export const FREQUENCIES = ['YEARLY', 'MONTHLY', 'WEEKLY', 'DAILY', 'HOURLY', 'MINUTELY', 'SECONDLY'];
const DAY_LISTS = ['BYMONTHDAY', 'BYYEARDAY', 'BYWEEKNO', 'BYDAY', 'BYEASTER'];
const LISTS = [
  'BYSETPOS',
  'BYMONTH',
  'BYMONTHDAY',
  'BYYEARDAY',
  'BYWEEKNO',
  'BYDAY',
  'BYHOUR',
  'BYMINUTE',
  'BYSECOND',
  'BYEASTER',
];
const CLOCK_UNITS = [
  { frequency: 'HOURLY', list: 'BYHOUR', size: 3600, limit: 24 },
  { frequency: 'MINUTELY', list: 'BYMINUTE', size: 60, limit: 60 },
  { frequency: 'SECONDLY', list: 'BYSECOND', size: 1, limit: 60 },
];

const ascending = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);
const gcd = (a, b) => (b ? gcd(b, a % b) : a);
const unitValue = (seconds, { size, limit }) => Math.floor(seconds / size) % limit;
const selects = (list, position, length) => !list || list.includes(position) || list.includes(position - length - 1);
const compactText = (moment) => moment.toJSON().slice(0, 19).replace(/[-:]/g, '');

function impliedDayLists(parts, start) {
  if (DAY_LISTS.some((name) => parts[name])) return {};
  const { month, day } = start.fields;
  if (parts.FREQ === 'YEARLY') return { BYMONTH: parts.BYMONTH ?? [month], BYMONTHDAY: [day] };
  if (parts.FREQ === 'MONTHLY') return { BYMONTHDAY: [day] };
  return parts.FREQ === 'WEEKLY' ? { BYDAY: [{ weekday: weekdayOf(start.dayNumber), ordinal: 0 }] } : {};
}

function matchesWeek(list, number, weekStart) {
  const first = onOrBefore(number, weekStart);
  const { year } = civilDate(first + 3);
  const yearStart = firstWeekStart(year, weekStart);
  return selects(list, (first - yearStart) / 7 + 1, (firstWeekStart(year + 1, weekStart) - yearStart) / 7);
}

function listText(name, items) {
  if (name === 'BYSETPOS') return items.join();
  if (name === 'BYMONTHDAY')
    return ascending(items)
      .sort((a, b) => (a < 0) - (b < 0))
      .join();
  if (name !== 'BYDAY') return ascending(items).join();
  const texts = items
    .toSorted((a, b) => a.weekday - b.weekday || a.ordinal - b.ordinal)
    .map(({ weekday, ordinal }) => `${ordinal > 0 ? '+' : ''}${ordinal || ''}${WEEKDAY_CODES[weekday]}`);
  return [...new Set(texts)].join();
}

// Occurrences are plain seconds on the start's clock, because long rules produce very many of them.
export class Rule {
  constructor(parts, start) {
    this.parts = { INTERVAL: 1, WKST: 0, ...parts };
    if (!parts.FREQ || !start || this.parts.INTERVAL < 1) fail('incomplete rule');
    if (parts.UNTIL && (parts.UNTIL.offset === null) !== (start.offset === null)) fail('only one end has a zone');
    if (parts.FREQ !== 'YEARLY' && parts.FREQ !== 'MONTHLY') {
      this.parts.BYDAY = parts.BYDAY?.map(({ weekday }) => ({ weekday, ordinal: 0 }));
    }
    this.start = start;
    this.until = parts.UNTIL ? parts.UNTIL.seconds + (start.offset ?? 0) : Infinity;
    this.lastDay = Math.min(LAST_DAY, Math.floor(this.until / DAY));
    this.filters = { ...this.parts, ...impliedDayLists(parts, start) };
    const outerCount = CLOCK_UNITS.findIndex((unit) => unit.frequency === parts.FREQ) + 1;
    this.outerUnits = CLOCK_UNITS.slice(0, outerCount);
    this.innerTimes = CLOCK_UNITS.slice(outerCount).reduce(
      (times, unit) => {
        const values = ascending(parts[unit.list] ?? [unitValue(start.seconds, unit)]);
        return times.flatMap((time) => values.map((value) => time + value * unit.size));
      },
      [0],
    );
    if (outerCount) {
      const { size } = this.outerUnits.at(-1);
      this.step = size * this.parts.INTERVAL;
      this.firstPeriod = start.seconds - (start.seconds % size);
      const stride = gcd(this.step, DAY);
      if (!this.allowedTimes(this.firstPeriod % stride, stride).length) fail('no time of day can be reached');
    }
  }

  allowedTimes(first, step) {
    const limited = this.outerUnits.filter((unit) => this.parts[unit.list]);
    const times = [];
    for (let time = first; time < DAY; time += step) {
      if (limited.every((unit) => this.parts[unit.list].includes(unitValue(time, unit)))) times.push(time);
    }
    return times;
  }

  matchesDay(number) {
    const { FREQ, WKST, BYMONTH, BYMONTHDAY, BYYEARDAY, BYWEEKNO, BYDAY, BYEASTER } = this.filters;
    const { year, month, day, yearDay } = civilDate(number);
    if (BYMONTH && !BYMONTH.includes(month)) return false;
    const [monthLength, yearLength] = [daysInMonth(year, month), daysInYear(year)];
    if (!selects(BYMONTHDAY, day, monthLength) || !selects(BYYEARDAY, yearDay, yearLength)) return false;
    if (BYWEEKNO && !matchesWeek(BYWEEKNO, number, WKST)) return false;
    if (BYEASTER && !BYEASTER.includes(number - westernEaster(year))) return false;
    if (!BYDAY) return true;
    const [position, length] = FREQ === 'MONTHLY' || BYMONTH ? [day, monthLength] : [yearDay, yearLength];
    const ordinals = [0, Math.ceil(position / 7), -Math.ceil((length - position + 1) / 7)];
    return BYDAY.some(({ weekday, ordinal }) => weekday === weekdayOf(number) && ordinals.includes(ordinal));
  }

  pickedIndexes(length) {
    const indexes = this.parts.BYSETPOS.map((position) => (position > 0 ? position - 1 : length + position));
    return ascending(indexes.filter((index) => index >= 0 && index < length));
  }

  dayRange(steps) {
    const startDay = this.start.dayNumber;
    if (this.parts.FREQ === 'DAILY') return [startDay + steps, startDay + steps + 1];
    if (this.parts.FREQ === 'WEEKLY') {
      const first = onOrBefore(startDay, this.parts.WKST) + 7 * steps;
      return [Math.max(first, startDay), first + 7];
    }
    const { year, month } = civilDate(startDay);
    if (this.parts.FREQ === 'YEARLY') return [dayNumber(year + steps, 1, 1), dayNumber(year + steps + 1, 1, 1)];
    const monthStart = (index) => dayNumber(year + Math.floor(index / 12), (index % 12) + 1, 1);
    return [monthStart(month - 1 + steps), monthStart(month + steps)];
  }

  *longPeriodMoments() {
    const times = this.innerTimes;
    for (let steps = 0; ; steps += this.parts.INTERVAL) {
      const [first, end] = this.dayRange(steps);
      if (first > this.lastDay) return;
      const days = [];
      for (let day = first; day < end && day <= LAST_DAY; day++) if (this.matchesDay(day)) days.push(day);
      if (!days.length) continue;
      if (this.parts.BYSETPOS) {
        for (const index of this.pickedIndexes(days.length * times.length)) {
          yield days[Math.floor(index / times.length)] * DAY + times[index % times.length];
        }
      } else {
        for (const day of days) for (const time of times) yield day * DAY + time;
      }
    }
  }

  *shortPeriodMoments() {
    const all = this.innerTimes;
    const offsets = this.parts.BYSETPOS ? this.pickedIndexes(all.length).map((index) => all[index]) : all;
    const timesByPhase = new Map();
    for (let day = this.start.dayNumber; offsets.length && day <= this.lastDay; day++) {
      const phase = modulo(this.firstPeriod - day * DAY, this.step);
      if (phase >= DAY || !this.matchesDay(day)) continue;
      if (!timesByPhase.has(phase)) timesByPhase.set(phase, this.allowedTimes(phase, this.step));
      for (const time of timesByPhase.get(phase)) for (const offset of offsets) yield day * DAY + time + offset;
    }
  }

  *[Symbol.iterator]() {
    let remaining = this.parts.COUNT ?? Infinity;
    if (remaining <= 0) return;
    for (const seconds of this.outerUnits.length ? this.shortPeriodMoments() : this.longPeriodMoments()) {
      if (seconds > this.until) return;
      if (seconds < this.start.seconds) continue;
      yield seconds;
      if (--remaining === 0) return;
    }
  }

  replace(interval, count) {
    return new Rule({ ...this.parts, INTERVAL: interval, COUNT: count }, this.start);
  }

  toString() {
    const { FREQ, INTERVAL, WKST, COUNT, UNTIL } = this.parts;
    const texts = [
      `FREQ=${FREQ}`,
      INTERVAL !== 1 && `INTERVAL=${INTERVAL}`,
      WKST !== 0 && `WKST=${WEEKDAY_CODES[WKST]}`,
      COUNT !== undefined && `COUNT=${COUNT}`,
      UNTIL && `UNTIL=${compactText(UNTIL)}`,
      ...LISTS.map((name) => this.parts[name] && `${name}=${listText(name, this.parts[name])}`),
    ];
    return `DTSTART:${compactText(this.start)}\nRRULE:${texts.filter(Boolean).join(';')}`;
  }
}
