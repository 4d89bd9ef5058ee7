import { DAY, Moment, WEEKDAY_CODES, checkedClock, checkedDay, fail, inRange } from './calendar.mjs';
import { FREQUENCIES, Rule } from './rule.mjs';

const integer = (text) => (/^[+-]?\d+$/.test(text) ? Number(text) : fail('not an integer'));
const nonZero = (value) => value || fail('zero is not allowed');
const listOf = (read) => (text) => text.split(',').map((item) => read(item));
const upTo = (limit) => listOf((text) => inRange(integer(text), 0, limit));
const weekdayCode = (text) => inRange(WEEKDAY_CODES.indexOf(text), 0, 6);

function readDate(text, ignoretz) {
  const match = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)(Z)?)?$/.exec(text) ?? fail('invalid date');
  const [year, month, day, ...clock] = match.slice(1, 7).map((field) => Number(field ?? 0));
  const offset = match[7] && !ignoretz ? 0 : null;
  return new Moment(checkedDay(year, month, day) * DAY + checkedClock(...clock), { offset });
}

function readWeekday(text) {
  const match = /^(?<count>[+-]?\d+)?(?<code>[A-Z]+)$/.exec(text) ?? /^(?<code>[A-Z]+)\((?<count>.*)\)$/.exec(text);
  const { code, count } = match?.groups ?? fail('invalid weekday');
  return { weekday: weekdayCode(code), ordinal: count === undefined ? 0 : nonZero(integer(count)) };
}

const PART_READERS = {
  FREQ: (text) => (FREQUENCIES.includes(text) ? text : fail('unknown frequency')),
  INTERVAL: integer,
  COUNT: integer,
  UNTIL: readDate,
  WKST: weekdayCode,
  BYSETPOS: listOf((text) => nonZero(inRange(integer(text), -366, 366))),
  BYMONTH: listOf(integer),
  BYMONTHDAY: listOf(integer),
  BYYEARDAY: listOf(integer),
  BYWEEKNO: listOf(integer),
  BYDAY: listOf(readWeekday),
  BYHOUR: upTo(23),
  BYMINUTE: upTo(59),
  BYSECOND: upTo(59),
  BYEASTER: listOf(integer),
};

function readParts(text, ignoretz) {
  return Object.fromEntries(
    text.split(';').map((part) => {
      const [, written, value] = /^([A-Z]+)=(.+)$/.exec(part) ?? fail('invalid part');
      const name = written === 'BYWEEKDAY' ? 'BYDAY' : written;
      return [name, (PART_READERS[name] ?? fail('unknown part'))(value, ignoretz)];
    }),
  );
}

export function unfoldLines(text) {
  const lines = [];
  for (const line of text
    .split(/[\r\n]/)
    .map((each) => each.trimEnd())
    .filter(Boolean)) {
    lines.push(line[0] === ' ' && lines.length ? lines.pop() + line.slice(1) : line);
  }
  return lines;
}

export function splitProperty(line) {
  const [, head, value] = /^([^:]*):([^]*)$/.exec(line) ?? fail('no property name');
  const [name, ...parameters] = head.toUpperCase().split(';');
  return { name, parameters: parameters.map((parameter) => `;${parameter}`).join(''), value };
}

const DATE_PARAMETERS = ['', ';VALUE=DATE-TIME', ';VALUE=DATE'];
const ALLOWED_PARAMETERS = {
  RRULE: [''],
  EXRULE: [''],
  DTSTART: DATE_PARAMETERS,
  EXDATE: DATE_PARAMETERS,
  RDATE: ['', ';VALUE=DATE-TIME'],
};

class MergedStream {
  constructor(sources) {
    this.iterators = sources.map((source) => source[Symbol.iterator]());
    this.heads = sources.map(() => -Infinity);
  }

  firstFrom(seconds) {
    this.iterators.forEach((iterator, index) => {
      while (this.heads[index] < seconds) this.heads[index] = iterator.next().value ?? Infinity;
    });
    return Math.min(...this.heads);
  }
}

function* combine(included, excluded) {
  const [wanted, unwanted] = [new MergedStream(included), new MergedStream(excluded)];
  for (let seconds = wanted.firstFrom(0); seconds < Infinity; seconds = wanted.firstFrom(seconds + 1)) {
    if (unwanted.firstFrom(seconds) !== seconds) yield seconds;
  }
}

export function readRecurrence(text, { dtstart, unfold, compatible, ignoretz }) {
  const upper = text.toUpperCase();
  const lines = unfold || compatible ? unfoldLines(upper) : upper.split(/\s+/).filter(Boolean);
  if (!lines.length) fail('blank text');
  const values = { RRULE: [], EXRULE: [], DTSTART: [], RDATE: [], EXDATE: [] };
  for (const line of lines) {
    const { name, parameters, value } = splitProperty(line.includes(':') ? line : `RRULE:${line}`);
    if (!ALLOWED_PARAMETERS[name]?.includes(parameters)) fail('unknown line or parameter');
    values[name].push(value);
  }
  const start = values.DTSTART.map((value) => readDate(value, ignoretz)).at(-1) ?? dtstart;
  const rulesOf = (name) => values[name].map((value) => new Rule(readParts(value, ignoretz), start));
  const datesOf = (name) => values[name].flatMap(listOf((item) => readDate(item, ignoretz)));
  const sortedSeconds = (moments) => moments.map((moment) => moment.seconds).sort((a, b) => a - b);
  const rules = rulesOf('RRULE');
  const dates = datesOf('RDATE').concat(compatible && start ? [start] : []);
  const excluded = [...rulesOf('EXRULE'), sortedSeconds(datesOf('EXDATE'))];
  return {
    rules,
    offset: (rules.length ? start : dates[0])?.offset ?? null,
    [Symbol.iterator]: () => combine([...rules, sortedSeconds(dates)], excluded),
  };
}
