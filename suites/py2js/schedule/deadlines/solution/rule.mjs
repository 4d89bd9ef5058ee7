// A moment is a whole number of seconds since the start of 1970.

const DAY = 86400;
const UNIT_SECONDS = { second: 1, minute: 60, hour: 3600, day: DAY, week: 7 * DAY };
const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];

const toDate = (moment) => new Date(moment * 1000);
const roundDown = (moment, span) => Math.floor(moment / span) * span;

export const parseMoment = (text) => Date.parse(`${text.replace(' ', 'T')}Z`) / 1000;
export const showMoment = (moment) => toDate(moment).toISOString().slice(0, 19).replace('T', ' ');

/** Shows the earliest next run of the jobs. */
export function showEarliest(jobs) {
  return jobs.length === 0 ? 'None' : showMoment(Math.min(...jobs.map((job) => job.nextRun)));
}

/** Reads the time of a rule as seconds into the minute, hour or day. */
function parseOffset(time, unit) {
  const fields = time.split(':').filter(Boolean).map(Number);
  const firstWeight = { minute: 1, hour: 60 }[unit] ?? 3600;
  return fields.reduce((offset, field, index) => offset + (field * firstWeight) / 60 ** index, 0);
}

export class Rule {
  constructor(text) {
    const [interval, word, time] = text.trim().split(/\s+/);
    this.interval = Number(interval);
    this.weekday = WEEKDAYS.includes(word) ? WEEKDAYS.indexOf(word) : null;
    this.unit = this.weekday === null ? word.replace(/s$/, '') : 'week';
    this.offset = time === undefined ? null : parseOffset(time, this.unit);
    this.isValid = this.interval === 1 || word.endsWith('s');
  }

  nextRunAfter(now) {
    const period = this.interval * UNIT_SECONDS[this.unit];
    let moment = now;
    if (this.weekday !== null) moment += DAY * ((this.weekday - toDate(now).getUTCDay() + 7) % 7);
    if (this.offset !== null) moment = roundDown(moment, Math.min(UNIT_SECONDS[this.unit], DAY)) + this.offset;
    if (this.interval !== 1) moment += period;
    while (moment <= now) moment += period;
    return moment;
  }
}
