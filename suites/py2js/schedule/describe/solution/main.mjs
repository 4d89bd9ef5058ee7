import { Rule, parseMoment, showMoment } from './rule.mjs';

function showValue(text) {
  if (/^\d+$/.test(text)) return String(BigInt(text));
  return showString(text);
}

function showString(text) {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  return quote + text.replaceAll('\\', '\\\\').replaceAll(quote, `\\${quote}`) + quote;
}

function longForm({ interval, unit, offset }, call, lastRun, nextRun) {
  const time = offset === null ? '' : ` at ${showMoment(offset).split(' ')[1]}`;
  const [last, next] = [lastRun, nextRun].map((moment) => (moment === null ? '[never]' : showMoment(moment)));
  return `Every ${interval} ${unit}${interval === 1 ? '' : 's'}${time} do ${call} (last run: ${last}, next run: ${next})`;
}

function shortForm({ interval, unit }, positional, keywords) {
  const tuple = `(${positional.join(', ')}${positional.length === 1 ? ',' : ''})`;
  const dict = `{${[...keywords].map(([key, value]) => `${showString(key)}: ${value}`).join(', ')}}`;
  return `Job(interval=${interval}, unit=${unit}s, do=report, args=${tuple}, kwargs=${dict})`;
}

const [startText, ruleText, seconds, ...words] = process.argv.slice(2);
const rule = new Rule(ruleText);
const positional = [];
const keywords = new Map();
for (const word of words) {
  const equals = word.lastIndexOf('=');
  const value = showValue(word.slice(equals + 1));
  if (equals > 0) keywords.set(word.slice(0, equals), value);
  else positional.push(value);
}

if (rule.isValid) {
  const start = parseMoment(startText);
  const later = start + Number(seconds);
  const call = `report(${[...positional, ...[...keywords].map((pair) => pair.join('='))].join(', ')})`;
  console.log(longForm(rule, '[None]', null, null));
  console.log(shortForm(rule, positional, keywords));
  console.log(longForm(rule, call, null, rule.nextRunAfter(start)));
  console.log(longForm(rule, call, later, rule.nextRunAfter(later)));
} else {
  console.log(`error: Use ${rule.unit}s instead of ${rule.unit}`);
}
