import { faultOf } from './faults.mjs';
import { Rule, parseMoment, showMoment } from './rule.mjs';

/** Reads a deadline, and gives null if it is malformed or does not exist. */
function parseDeadline(text, now) {
  if (text.startsWith('delta ')) return now + Number(text.slice('delta '.length));
  const today = showMoment(now).split(' ')[0];
  const dated = text.replace(/^(?:time )?(?=\d\d?:)/, `${today} `);
  const match = /^(\d{4})-(\d\d?)-(\d\d?)(?: (\d\d?):(\d\d?)(?::(\d\d?))?)?$/.exec(dated);
  if (!match || match[1] === '0000') return null;
  const fields = match.slice(1).map((field = '0') => field.padStart(2, '0'));
  const written = `${fields.slice(0, 3).join('-')} ${fields.slice(3).join(':')}`;
  const moment = parseMoment(written);
  return Number.isNaN(moment) || showMoment(moment) !== written ? null : moment;
}

function simulate(start, rule, deadline, steps) {
  let now = start;
  let nextRun = rule.nextRunAfter(now);
  let isCancelled = false;
  console.log(`deadline ${showMoment(deadline)}`);
  for (const step of steps) {
    now += step;
    if (!isCancelled && nextRun <= now) {
      if (now <= deadline) console.log(`ran at ${showMoment(now)}`);
      nextRun = rule.nextRunAfter(now);
      isCancelled = nextRun > deadline;
    }
    console.log(isCancelled ? 'cancelled' : `next ${showMoment(nextRun)}`);
  }
}

const [startText, ruleText, deadlineText, ...steps] = process.argv.slice(2);
const start = parseMoment(startText);
const deadline = parseDeadline(deadlineText, start);
const fault = faultOf(ruleText);
if (fault !== null) console.log(`error: ${fault}`);
else if (deadline === null) console.log('error: Invalid string format for until()');
else if (deadline < start) console.log('error: Cannot schedule a job to run until a time in the past');
else simulate(start, new Rule(ruleText), deadline, steps.map(Number));
