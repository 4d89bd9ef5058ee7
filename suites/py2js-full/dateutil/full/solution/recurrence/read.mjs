import { splitContentLine, unfoldLines } from '../content-lines.mjs';
import { InputError } from '../errors.mjs';
import { RuleSet } from './rule-set.mjs';
import { Rule } from './rule.mjs';
import { readDate, readRuleParts } from './syntax.mjs';

const ALLOWED_PARAMETERS = {
  RRULE: [],
  EXRULE: [],
  RDATE: ['VALUE=DATE-TIME'],
  EXDATE: ['VALUE=DATE-TIME', 'VALUE=DATE'],
  DTSTART: ['VALUE=DATE-TIME', 'VALUE=DATE'],
};

function groupValuesByName(lines) {
  const values = Object.fromEntries(Object.keys(ALLOWED_PARAMETERS).map((name) => [name, []]));
  for (const line of lines) {
    const { name, parameters, value } = splitContentLine(line);
    const property = name ?? 'RRULE';
    const allowed = ALLOWED_PARAMETERS[property];
    if (!allowed || parameters.length > 1 || !parameters.every((parameter) => allowed.includes(parameter))) {
      throw new InputError(`The line "${line}" is not supported.`);
    }
    values[property].push(value);
  }
  return values;
}

/** Reads recurrence text as a single rule where that suffices, and otherwise as a rule set. */
export function readRecurrence(text, { dtstart, unfold, compatible, forceset, ignoretz }) {
  const source = text.toUpperCase();
  if (source.trim() === '') throw new InputError('The text is empty.');
  const values = groupValuesByName(unfold || compatible ? unfoldLines(source) : source.trim().split(/\s+/));

  const start = values.DTSTART.map((value) => readDate(value, ignoretz)).at(-1) ?? dtstart;
  const readRules = (texts) => texts.map((rule) => new Rule(readRuleParts(rule, ignoretz), start));
  const readDates = (lists) => lists.flatMap((list) => list.split(',')).map((date) => readDate(date, ignoretz));
  const rules = readRules(values.RRULE);
  const excludedRules = readRules(values.EXRULE);
  const dates = readDates(values.RDATE);
  const excludedDates = readDates(values.EXDATE);
  if (compatible && start) dates.push(start);

  const hasExtras = [excludedRules, dates, excludedDates].some((list) => list.length > 0);
  if (forceset || hasExtras || rules.length > 1) return new RuleSet({ rules, dates, excludedRules, excludedDates });
  if (rules.length === 0) throw new InputError('The text holds no rule.');
  return rules[0];
}
