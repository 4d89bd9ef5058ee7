import { dateOf, dayNumberOf, modulo, nthWeekdayFrom } from './calendar.mjs';
import { requireRange } from './errors.mjs';
import { Moment } from './moment.mjs';

const JULIAN = 1;
const ORTHODOX = 2;
const WESTERN = 3;
const SUNDAY = 6;

/** Returns by how many days the Julian calendar lags behind the Gregorian one in spring. */
const julianLag = (year) => Math.floor(year / 100) - Math.floor(year / 400) - 2;

const sundayAfter = (dayNumber) => nthWeekdayFrom(dayNumber + 1, SUNDAY, 1);

function orthodoxEasterDay(year) {
  const daysToFullMoon = (19 * (year % 19) + 15) % 30;
  return sundayAfter(dayNumberOf(year, 3, 21) + julianLag(year) + daysToFullMoon);
}

export function westernEasterDay(year) {
  const cycleYear = year % 19;
  const lunarCorrection = Math.floor((8 * Math.floor(year / 100) + 13) / 25) - 2;
  const daysToFullMoon = modulo(19 * cycleYear + 15 + julianLag(year) - lunarCorrection, 30);
  const comesEarlier = daysToFullMoon === 29 || (daysToFullMoon === 28 && cycleYear > 10);
  return sundayAfter(dayNumberOf(year, 3, 21) + daysToFullMoon - Number(comesEarlier));
}

const METHODS = {
  [JULIAN]: (year) => orthodoxEasterDay(year) - julianLag(year),
  [ORTHODOX]: orthodoxEasterDay,
  [WESTERN]: westernEasterDay,
};

export function easter(year, method = WESTERN) {
  requireRange('method', method, JULIAN, WESTERN);
  return Moment.fromFields({ ...dateOf(METHODS[method](year)), isPlainDate: true });
}
