import { dateOf, daysInMonth, daysInYear, firstWeekStart, nthWeekdayFrom, weekdayOf } from '../calendar.mjs';
import { westernEasterDay } from '../easter.mjs';

const DAY_LISTS = ['bymonthday', 'byyearday', 'byweekno', 'byday', 'byeaster'];

/** Tells whether a list holds a position, counted either from the start or from the end. */
const holdsPosition = (list, position, length) => list.includes(position) || list.includes(position - length - 1);

/** Returns the lists that the start supplies to a rule that does not choose days itself. */
function impliedLists(parts, start) {
  if (DAY_LISTS.some((name) => parts[name])) return {};
  const { month, day } = start.fields;
  switch (parts.freq) {
    case 'YEARLY':
      return { bymonth: parts.bymonth ?? [month], bymonthday: [day] };
    case 'MONTHLY':
      return { bymonthday: [day] };
    case 'WEEKLY':
      return { byday: [{ weekday: weekdayOf(start.dayNumber), ordinal: null }] };
    default:
      return {};
  }
}

function matchesWeekNumber(weekNumbers, dayNumber, weekStart) {
  const firstDay = nthWeekdayFrom(dayNumber, weekStart, -1);
  const { year } = dateOf(firstDay + 3);
  const yearStart = firstWeekStart(year, weekStart);
  const weekCount = (firstWeekStart(year + 1, weekStart) - yearStart) / 7;
  return holdsPosition(weekNumbers, (firstDay - yearStart) / 7 + 1, weekCount);
}

function matchesWeekday(weekdays, dayNumber, position, length) {
  const ordinals = [null, Math.ceil(position / 7), -Math.ceil((length - position + 1) / 7)];
  return weekdays.some(({ weekday, ordinal }) => weekday === weekdayOf(dayNumber) && ordinals.includes(ordinal));
}

/** Returns a test of whether a day number satisfies every list that concerns days. */
export function createDayFilter(parts, start) {
  const { bymonth, bymonthday, byyearday, byweekno, byday, byeaster } = { ...parts, ...impliedLists(parts, start) };
  const countsInMonth = parts.freq === 'MONTHLY' || Boolean(bymonth);
  return (dayNumber) => {
    const { year, month, day, yearDay } = dateOf(dayNumber);
    if (bymonth && !bymonth.includes(month)) return false;
    if (bymonthday && !holdsPosition(bymonthday, day, daysInMonth(year, month))) return false;
    if (byyearday && !holdsPosition(byyearday, yearDay, daysInYear(year))) return false;
    if (byweekno && !matchesWeekNumber(byweekno, dayNumber, parts.wkst)) return false;
    if (byeaster && !byeaster.includes(dayNumber - westernEasterDay(year))) return false;
    if (!byday) return true;
    return countsInMonth
      ? matchesWeekday(byday, dayNumber, day, daysInMonth(year, month))
      : matchesWeekday(byday, dayNumber, yearDay, daysInYear(year));
  };
}
