import { Moment, checkedDay, dayNumber, fail, modulo, onOrAfter } from './calendar.mjs';

const SUNDAY = 6;
const julianLag = (year) => Math.floor(year / 100) - Math.floor(year / 400) - 2;

export function westernEaster(year) {
  const golden = year % 19;
  const lunarCorrection = Math.floor((8 * Math.floor(year / 100) + 13) / 25);
  let fullMoon = modulo(19 * golden + 17 + julianLag(year) - lunarCorrection, 30);
  if (fullMoon === 29 || (fullMoon === 28 && golden > 10)) fullMoon--;
  return onOrAfter(dayNumber(year, 3, 22) + fullMoon, SUNDAY);
}

function orthodoxEaster(year) {
  const fullMoon = (19 * (year % 19) + 15) % 30;
  return onOrAfter(dayNumber(year, 3, 22) + julianLag(year) + fullMoon, SUNDAY);
}

export function easter(year, method = 3) {
  checkedDay(year, 1, 1);
  if (method === 1) return Moment.ofDay(orthodoxEaster(year) - julianLag(year));
  if (method === 2) return Moment.ofDay(orthodoxEaster(year));
  return method === 3 ? Moment.ofDay(westernEaster(year)) : fail('unknown method');
}
