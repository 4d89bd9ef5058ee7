import { ScheduleError, ScheduleValueError, formatMoment, nextRun, parseMoment, parseRule } from './rule.mjs';

function parseDeadline(text, now) {
  if (text.startsWith('delta ')) return now + Number(text.slice(6));
  const clock = text.replace(/^time /, '');
  const full = /^\d\d?:/.test(clock) ? `${formatMoment(now).slice(0, 10)} ${clock}` : text;
  const match = /^(\d{4})-(\d\d?)-(\d\d?)(?: (\d\d?):(\d\d?)(?::(\d\d?))?)?$/.exec(full);
  if (match) {
    const [year, month, day, ...time] = match.slice(1).map((field = '0') => field.padStart(2, '0'));
    const padded = `${year}-${month}-${day} ${time.join(':')}`;
    const moment = parseMoment(padded);
    if (year !== '0000' && !Number.isNaN(moment) && formatMoment(moment) === padded) return moment;
  }
  throw new ScheduleValueError('Invalid string format for until()');
}

function simulate(start, ruleText, deadlineText, ...steps) {
  let now = parseMoment(start);
  const rule = parseRule(ruleText);
  const deadline = parseDeadline(deadlineText, now);
  if (deadline < now) throw new ScheduleValueError('Cannot schedule a job to run until a time in the past');
  console.log(`deadline ${formatMoment(deadline)}`);
  let next = nextRun(rule, now);
  let cancelled = false;
  for (const step of steps) {
    now += Number(step);
    if (!cancelled && next <= now) {
      if (now <= deadline) console.log(`ran at ${formatMoment(now)}`);
      next = nextRun(rule, now);
      cancelled = next > deadline;
    }
    console.log(cancelled ? 'cancelled' : `next ${formatMoment(next)}`);
  }
}

try {
  simulate(...process.argv.slice(2));
} catch (error) {
  if (!(error instanceof ScheduleError)) throw error;
  console.log(`error: ${error.message}`);
}
