import {
  commonMonthAndDay,
  dayNumberOf,
  daysInMonth,
  modulo,
  nthWeekdayFrom,
  SECONDS_PER_DAY,
  SECONDS_PER_HOUR,
  signedSeconds,
  toSeconds,
} from '../calendar.mjs';
import { requireMatch, requireRange } from '../errors.mjs';
import { fixedZone, transitionAtWall, Zone } from './zone.mjs';

const SPECIFICATION = /^([A-Za-z]+)([\d:+-]+)(?:([A-Za-z]+)([\d:+-]+)?(?:,([^,]+),([^,]+))?)?$/;
const OFFSET = /^([+-]?)(?:(\d\d)(\d\d)|(\d\d?)(?::(\d\d))?)$/;
const CHANGE = /^([^/]+)(?:\/(\d{4}|\d\d?(?::\d\d){0,2}))?$/;
const DAY = /^(?:M(\d+)[.-](\d)[.-](\d)|J(\d+)|(\d+))$/;

const DEFAULT_START = 'M4.1.0';
const DEFAULT_END = 'M10.5.0';
const DEFAULT_TIME = '2:00';
const LAST_WEEK = 5;

function readWestwardOffset(text) {
  const [, sign, ...clock] = requireMatch('offset', OFFSET, text);
  return signedSeconds(sign, ...clock.filter(Boolean));
}

function weekdayInMonth(month, week, daysFromSunday) {
  requireRange('month', month, 1, 12);
  requireRange('week', week, 1, LAST_WEEK);
  requireRange('weekday', daysFromSunday, 0, 6);
  const weekday = modulo(daysFromSunday - 1, 7);
  if (week === LAST_WEEK)
    return (year) => nthWeekdayFrom(dayNumberOf(year, month, daysInMonth(year, month)), weekday, -1);
  return (year) => nthWeekdayFrom(dayNumberOf(year, month, 1), weekday, week);
}

function dayOfCommonYear(yearDay) {
  requireRange('day', yearDay, 1, 365);
  const { month, day } = commonMonthAndDay(yearDay);
  return (year) => dayNumberOf(year, month, day);
}

function daysIntoYear(days) {
  requireRange('day', days, 0, 365);
  return (year) => dayNumberOf(year, 1, 1) + days;
}

/** Returns a function from a year to the day number that the text selects in it. */
function readDay(text) {
  const [, month, week, weekday, commonYearDay, days] = requireMatch('day', DAY, text);
  if (month) return weekdayInMonth(Number(month), Number(week), Number(weekday));
  return commonYearDay ? dayOfCommonYear(Number(commonYearDay)) : daysIntoYear(Number(days));
}

/** Returns a function from a year to its transition between the two observances. */
function readChange(text, before, after) {
  const [, day, time = DEFAULT_TIME] = requireMatch('change', CHANGE, text);
  const dayIn = readDay(day);
  const timeOfDay = toSeconds(...time.match(/\d\d?/g));
  return (year) => transitionAtWall(dayIn(year) * SECONDS_PER_DAY + timeOfDay, before.offset, after);
}

export function readPosixZone(text, posixOffset = false) {
  const [, standardName, standardOffset, daylightName, daylightOffset, start = DEFAULT_START, end = DEFAULT_END] =
    requireMatch('zone', SPECIFICATION, text);
  const countsEast = !posixOffset && ['GMT', 'UTC'].includes(standardName);
  const offset = (countsEast ? 1 : -1) * readWestwardOffset(standardOffset);
  if (!daylightName) return fixedZone(standardName, offset);

  const saving = daylightOffset ? -readWestwardOffset(daylightOffset) - offset : SECONDS_PER_HOUR;
  const standard = { name: standardName, offset, saving: 0 };
  const daylight = { name: daylightName, offset: offset + saving, saving };
  const changes = [readChange(start, standard, daylight), readChange(end, daylight, standard)];
  return new Zone(standard, (moment) => {
    const { year } = moment.fields;
    return changes.flatMap((changeIn) => [year - 1, year, year + 1].map(changeIn));
  });
}
