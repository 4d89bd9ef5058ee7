const DAILY = [/^[0-2]\d(:[0-5]\d){1,2}$/, 'a daily job (valid format is HH:MM(:SS)?)'];
const TIME_FORMS = {
  day: DAILY,
  hour: [/^([0-5]\d)?:[0-5]\d$/, 'an hourly job (valid format is (MM)?:SS)'],
  minute: [/^:[0-5]\d$/, 'a minutely job (valid format is :SS)'],
};

/** Gives the message for a rule's first fault, or null if it is valid. */
export function faultOf(rule) {
  const [interval, word, time] = rule.trim().split(/\s+/);
  const isWeekday = /.day$/.test(word);
  if (Number(interval) !== 1 && !word.endsWith('s')) {
    if (!isWeekday) return `Use ${word}s instead of ${word}`;
    return (
      `Scheduling .${word}() jobs is only allowed for weekly jobs. ` +
      `Using .${word}() on a job scheduled to run every 2 or more weeks is not supported.`
    );
  }
  if (time === undefined) return null;
  const form = isWeekday ? DAILY : TIME_FORMS[word.replace(/s$/, '')];
  if (!form) return 'Invalid unit (valid units are `days`, `hours`, and `minutes`)';
  const [pattern, description] = form;
  if (!pattern.test(time)) return `Invalid time format for ${description}`;
  return form === DAILY && parseInt(time, 10) > 23 ? 'Invalid number of hours ({} is not between 0 and 23)' : null;
}
