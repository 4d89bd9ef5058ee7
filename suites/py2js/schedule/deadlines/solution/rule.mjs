export class ScheduleError extends Error {}
export class IntervalError extends ScheduleError {}
export class ScheduleValueError extends ScheduleError {}

export const DAY = 86400;
const UNIT_SECONDS = { seconds: 1, minutes: 60, hours: 3600, days: DAY, weeks: 7 * DAY };
const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const TIME_FORMS = {
  days: [/^(?<hour>[0-2]\d):(?<minute>[0-5]\d)(?::(?<second>[0-5]\d))?$/, 'a daily', 'HH:MM(:SS)?'],
  hours: [/^(?::(?=\d\d$)|(?=\d\d:))(?<minute>[0-5]\d)(?::(?<second>[0-5]\d))?$/, 'an hourly', '(MM)?:SS'],
  minutes: [/^:(?<second>[0-5]\d)$/, 'a minutely', ':SS'],
};

export const startOf = (moment, span) => Math.floor(moment / span) * span;
export const formatMoment = (moment) => new Date(moment * 1000).toISOString().slice(0, 19).replace('T', ' ');

export function parseMoment(text) {
  return Date.parse(`${text.slice(0, 10)}T${text.slice(11) || '00:00:00'}Z`) / 1000;
}

function parseTime(text, unit) {
  if (!TIME_FORMS[unit]) throw new ScheduleValueError('Invalid unit (valid units are `days`, `hours`, and `minutes`)');
  const [pattern, kind, format] = TIME_FORMS[unit];
  const match = pattern.exec(text);
  if (!match) throw new ScheduleValueError(`Invalid time format for ${kind} job (valid format is ${format})`);
  const { hour = 0, minute = 0, second = 0 } = match.groups;
  if (Number(hour) > 23) throw new ScheduleValueError('Invalid number of hours ({} is not between 0 and 23)');
  return { span: UNIT_SECONDS[unit], offset: Number(hour) * 3600 + Number(minute) * 60 + Number(second) };
}

export function parseRule(text) {
  const [count, name, time] = text.trim().split(/\s+/);
  const interval = Number(count);
  const weekday = WEEKDAYS.includes(name) ? WEEKDAYS.indexOf(name) : null;
  const unit = weekday === null ? name.replace(/s?$/, 's') : 'weeks';
  if (interval !== 1 && weekday !== null) {
    throw new IntervalError(
      `Scheduling .${name}() jobs is only allowed for weekly jobs. ` +
        `Using .${name}() on a job scheduled to run every 2 or more weeks is not supported.`,
    );
  }
  if (interval !== 1 && unit !== name) throw new IntervalError(`Use ${unit} instead of ${name}`);
  const fixed = time === undefined ? null : parseTime(time, weekday === null ? unit : 'days');
  return { interval, weekday, fixed, period: interval * UNIT_SECONDS[unit] };
}

export function nextRun({ interval, weekday, fixed, period }, now) {
  let moment = now;
  if (weekday !== null) moment += ((weekday - new Date(now * 1000).getUTCDay() + 7) % 7) * DAY;
  if (fixed) moment = startOf(moment, fixed.span) + fixed.offset;
  if (interval !== 1) moment += period;
  while (moment <= now && period > 0) moment += period;
  return moment;
}
