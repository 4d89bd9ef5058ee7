import {
  addMonths,
  dayNumberOf,
  daysInMonth,
  daysInYear,
  MAX_YEAR,
  modulo,
  nthWeekdayFrom,
  SECONDS_PER_DAY,
  SECONDS_PER_HOUR,
  SECONDS_PER_MINUTE,
} from '../calendar.mjs';
import { InputError } from '../errors.mjs';
import { createDayFilter } from './day-filter.mjs';

const LAST_DAY = dayNumberOf(MAX_YEAR, 12, 31);

export const CLOCK_UNITS = [
  { freq: 'HOURLY', list: 'byhour', seconds: SECONDS_PER_HOUR, cycle: 24 },
  { freq: 'MINUTELY', list: 'byminute', seconds: SECONDS_PER_MINUTE, cycle: 60 },
  { freq: 'SECONDLY', list: 'bysecond', seconds: 1, cycle: 60 },
];

export const clockValue = (unit, seconds) => modulo(Math.floor(seconds / unit.seconds), unit.cycle);

export function greatestCommonDivisor(first, second) {
  return second === 0 ? first : greatestCommonDivisor(second, first % second);
}

/** Each function returns the first day and length of the period that lies some periods after the start's. */
const DAY_SPANS = {
  YEARLY(start, distance) {
    const year = start.fields.year + distance;
    return { first: dayNumberOf(year, 1, 1), length: daysInYear(year) };
  },
  MONTHLY(start, distance) {
    const { year, month } = addMonths(start.fields, distance);
    return { first: dayNumberOf(year, month, 1), length: daysInMonth(year, month) };
  },
  WEEKLY(start, distance, weekStart) {
    const weekFirst = nthWeekdayFrom(start.dayNumber, weekStart, -1) + 7 * distance;
    const first = Math.max(weekFirst, start.dayNumber);
    return { first, length: weekFirst + 7 - first };
  },
  DAILY: (start, distance) => ({ first: start.dayNumber + distance, length: 1 }),
};

/** Yields the midnights of the matching days for each period of a day or longer. */
function* dayPeriods(parts, start, lastDay) {
  const matchesDay = createDayFilter(parts, start);
  for (let distance = 0; ; distance += parts.interval) {
    const { first, length } = DAY_SPANS[parts.freq](start, distance, parts.wkst);
    if (first > lastDay) return;
    const midnights = [];
    for (let day = first; day < first + length && day <= LAST_DAY; day++) {
      if (matchesDay(day)) midnights.push(day * SECONDS_PER_DAY);
    }
    if (midnights.length > 0) yield midnights;
  }
}

/** Yields the beginning of each matching hour, minute or second; the last of the units is the rule's own. */
function* clockPeriods(parts, start, lastDay, units) {
  const matchesDay = createDayFilter(parts, start);
  const failingUnit = (time) => units.find((unit) => parts[unit.list]?.includes(clockValue(unit, time)) === false);
  const { seconds: length } = units.at(-1);
  const step = length * parts.interval;
  let time = start.seconds - modulo(start.seconds, length);

  const stride = greatestCommonDivisor(step, SECONDS_PER_DAY);
  for (let probe = 0; failingUnit(time + probe); probe += stride) {
    if (probe >= SECONDS_PER_DAY) throw new InputError('The rule never reaches a listed time of day.');
  }

  while (time < (lastDay + 1) * SECONDS_PER_DAY) {
    const failingSpan = matchesDay(Math.floor(time / SECONDS_PER_DAY)) ? failingUnit(time)?.seconds : SECONDS_PER_DAY;
    if (failingSpan) {
      time += Math.ceil((failingSpan - modulo(time, failingSpan)) / step) * step;
    } else {
      yield [time];
      time += step;
    }
  }
}

/** Returns the ascending offsets in seconds that the units smaller than the period add to each of its bases. */
function clockOffsets(parts, start, units) {
  return units.reduce(
    (offsets, unit) => {
      const values = parts[unit.list] ?? [clockValue(unit, start.seconds)];
      return offsets.flatMap((offset) => values.map((value) => offset + value * unit.seconds));
    },
    [0],
  );
}

function pickPositions(positions, bases, offsets) {
  const total = bases.length * offsets.length;
  const indexes = new Set(positions.map((position) => (position > 0 ? position - 1 : total + position)));
  return [...indexes]
    .filter((index) => index >= 0 && index < total)
    .sort((left, right) => left - right)
    .map((index) => bases[Math.floor(index / offsets.length)] + offsets[index % offsets.length]);
}

/** Yields the candidates of every period in order, as wall-clock seconds, whatever the start and count. */
export function* candidates(parts, start) {
  // The extra days allow for UNTIL having another offset than the start.
  const lastDay = parts.until ? Math.min(parts.until.dayNumber + 2, LAST_DAY) : LAST_DAY;
  const split = CLOCK_UNITS.findIndex((unit) => unit.freq === parts.freq) + 1;
  const offsets = clockOffsets(parts, start, CLOCK_UNITS.slice(split));
  const periods =
    split === 0 ? dayPeriods(parts, start, lastDay) : clockPeriods(parts, start, lastDay, CLOCK_UNITS.slice(0, split));
  for (const bases of periods) {
    if (parts.bysetpos) yield* pickPositions(parts.bysetpos, bases, offsets);
    else for (const base of bases) yield* offsets.map((offset) => base + offset);
  }
}
