const SECONDS = { second: 1, minute: 60, hour: 3600, day: 86400, week: 604800 };
const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const TIME_FORMS = {
  day: [/^(?<hour>[01]\d|2[0-3]):(?<minute>[0-5]\d)(:(?<second>[0-5]\d))?$/],
  hour: [/^(?<minute>[0-5]\d):(?<second>[0-5]\d)$/, /^:(?<minute>[0-5]\d)$/],
  minute: [/^:(?<second>[0-5]\d)$/],
};

const toDate = (moment) => new Date(moment * 1000);

/** How many seconds into the unit the time lies, or undefined if the unit does not take it. */
function parseTime(time, unit) {
  const match = TIME_FORMS[unit]?.map((form) => form.exec(time)).find(Boolean);
  if (!match) return undefined;
  return Object.entries(match.groups).reduce((sum, [field, digits = 0]) => sum + SECONDS[field] * Number(digits), 0);
}

function run(moment, rule) {
  const [count, word, time] = rule.split(' ');
  const interval = Number(count);
  if (!word.endsWith('s') && interval !== 1) return 'error: IntervalError';

  const now = Date.parse(`${moment.replace(' ', 'T')}Z`) / 1000;
  const weekday = WEEKDAYS.indexOf(word);
  const unit = weekday < 0 ? word.replace(/s$/, '') : 'week';
  let next = now;
  if (weekday >= 0) next += ((weekday - toDate(now).getUTCDay() + 7) % 7) * SECONDS.day;

  if (time !== undefined) {
    const within = weekday < 0 ? unit : 'day';
    const offset = parseTime(time, within);
    if (offset === undefined) return 'error: ScheduleValueError';
    next = Math.floor(next / SECONDS[within]) * SECONDS[within] + offset;
  }

  const period = interval * SECONDS[unit];
  if (interval !== 1) next += period;
  while (next <= now) next += period;
  return `${toDate(next).toISOString().slice(0, 19).replace('T', ' ')}\n${next - now}`;
}

console.log(run(...process.argv.slice(2)));
