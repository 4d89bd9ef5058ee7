import { InputError, requireMatch } from '../errors.mjs';
import { Moment } from '../moment.mjs';
import { parseIsoDateTime } from '../parser/iso.mjs';

const FREQUENCIES = ['YEARLY', 'MONTHLY', 'WEEKLY', 'DAILY', 'HOURLY', 'MINUTELY', 'SECONDLY'];
const WEEKDAY_CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

/** The lists are given in the order in which they are written. */
export const LIST_NAMES = [
  'bysetpos',
  'bymonth',
  'bymonthday',
  'byyearday',
  'byweekno',
  'byday',
  'byhour',
  'byminute',
  'bysecond',
  'byeaster',
];

export function readDate(text, ignoreZone) {
  const moment = parseIsoDateTime(text.trim(), 'T');
  return ignoreZone ? moment.withOffset(null) : moment;
}

const readInteger = (text) => Number(requireMatch('integer', /^\s*[+-]?\d+\s*$/, text)[0]);

function requireOneOf(allowed, text) {
  if (!allowed.includes(text)) throw new InputError(`The value ${text} is unknown.`);
  return text;
}

const readWeekday = (code) => WEEKDAY_CODES.indexOf(requireOneOf(WEEKDAY_CODES, code));

function readOrdinalWeekday(text) {
  const [, prefix, code, suffix] = requireMatch('weekday', /^([+-]?\d+)?([A-Z]{2})(?:\(([+-]?\d+)\))?$/, text);
  const digits = prefix ?? suffix;
  const ordinal = digits ? Number(digits) : null;
  if (ordinal === 0) throw new InputError('An ordinal must not be zero.');
  return { weekday: readWeekday(code), ordinal };
}

function readPartValue(name, text, ignoreZone) {
  switch (name) {
    case 'freq':
      return requireOneOf(FREQUENCIES, text);
    case 'interval':
    case 'count':
      return readInteger(text);
    case 'until':
      return readDate(text, ignoreZone);
    case 'wkst':
      return readWeekday(text);
    default:
      requireOneOf(LIST_NAMES, name);
      return text.split(',').map(name === 'byday' ? readOrdinalWeekday : readInteger);
  }
}

/** Reads upper-case `NAME=value` parts into an object keyed by their lower-case names. */
export function readRuleParts(text, ignoreZone) {
  const parts = {};
  for (const part of text.split(';')) {
    const [, label, value] = requireMatch('rule part', /^([A-Z]+)=(.*)$/, part);
    const name = label === 'BYWEEKDAY' ? 'byday' : label.toLowerCase();
    parts[name] = readPartValue(name, value, ignoreZone);
  }
  if (!parts.freq) throw new InputError('A rule needs a frequency.');
  return parts;
}

const writeDate = (moment) => new Moment(moment.seconds).toJSON().replace(/[-:]/g, '');

function writeOrdinalWeekday({ weekday, ordinal }) {
  return `${ordinal > 0 ? '+' : ''}${ordinal ?? ''}${WEEKDAY_CODES[weekday]}`;
}

function writeList(name, values) {
  if (name === 'bysetpos') return values.join(',');
  const items = name === 'byday' ? values.map(writeOrdinalWeekday) : values;
  if (name === 'bymonthday') return [...items.filter((day) => day > 0), ...items.filter((day) => day < 0)].join(',');
  return [...new Set(items)].join(',');
}

export function writeRule(start, parts) {
  const written = [`FREQ=${parts.freq}`];
  if (parts.interval !== 1) written.push(`INTERVAL=${parts.interval}`);
  if (parts.wkst !== 0) written.push(`WKST=${WEEKDAY_CODES[parts.wkst]}`);
  if (parts.count !== null) written.push(`COUNT=${parts.count}`);
  if (parts.until !== null) written.push(`UNTIL=${writeDate(parts.until)}`);
  for (const name of LIST_NAMES.filter((each) => parts[each])) {
    written.push(`${name.toUpperCase()}=${writeList(name, parts[name])}`);
  }
  return `DTSTART:${writeDate(start)}\nRRULE:${written.join(';')}`;
}
