import {
  DAY,
  Moment,
  checkedClock,
  checkedDay,
  daysInMonth,
  fail,
  fractionMicros,
  onOrAfter,
  signedOffset,
} from './calendar.mjs';
import { assignParts } from './date-parts.mjs';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
const UTC_NAMES = ['Z', 'z', 'UTC', 'GMT'];
const UNITS = ['hour', 'minute', 'second'];
const FILLER = /[\s,./-]|(?:at|on|of|t|st|nd|rd|th)(?!\p{L})/iuy;
const MERIDIEM = /([ap])(?:m|\.m)(?!\p{L})/iuy;
const BARE_HOUR = /(\d+)\s?([ap])(?:m|\.m)(?!\p{L})/iuy;
const WITH_UNIT = /(\d+)(?:\.(\d+)|(?<=\d\d),(\d+))?\s?(h|m|s|hours?|minutes?|seconds?)(?!\p{L})/iuy;
const WITHOUT_UNIT = /(?:\s(?=[\d.]+$))?(\d+)(?:\.(\d+))?/y;

const indexOfName = (names, word) => names.findIndex((name) => word === name || word === name.slice(0, 3));
const pairsOf = (digits) => digits.match(/../g) ?? [];

class Reader {
  position = 0;
  parts = [];
  time = {};
  skipped = [];
  skippedUntil = -1;
  hasMeridiem = false;
  weekday = null;
  zoneName = null;
  offset = null;

  constructor(text, fuzzy) {
    this.text = text;
    this.fuzzy = fuzzy;
    while (this.position < text.length) {
      if (this.readTime() || this.readDateNumber() || this.readName() || this.readMeridiem()) continue;
      if (this.readOffset() || this.readFiller() || this.readZoneName()) continue;
      this.skipUnknown(this.take(/\p{L}+|[^]/uy)[0]);
    }
  }

  peek(pattern) {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text);
  }

  take(pattern) {
    const match = this.peek(pattern);
    if (match) this.position += match[0].length;
    return match;
  }

  get hasHour() {
    return this.time.hour !== undefined;
  }

  skip(text) {
    const joins = this.skippedUntil === this.position - text.length;
    this.skipped.push((joins ? this.skipped.pop() : '') + text);
    this.skippedUntil = this.position;
  }

  skipUnknown(text) {
    if (!this.fuzzy) fail('unknown text');
    this.skip(text);
  }

  readFiller() {
    const match = this.take(FILLER);
    if (match) this.skip(match[0]);
    return Boolean(match);
  }

  setClock([hour, minute, second], fraction) {
    this.time.hour = Number(hour);
    if (minute !== undefined) this.time.minute = Number(minute);
    if (second !== undefined) this.setUnit('second', second, fraction);
  }

  setUnit(unit, whole, fraction) {
    this.time[unit] = Number(whole);
    if (unit === 'second') this.time.microsecond = fractionMicros(fraction);
    else if (Number(fraction)) {
      this.time[UNITS[UNITS.indexOf(unit) + 1]] = Number((BigInt(fraction) * 60n) / 10n ** BigInt(fraction.length));
    }
  }

  readUnitTime() {
    const match = this.take(WITH_UNIT);
    if (!match) return false;
    const index = 'hms'.indexOf(match[4][0].toLowerCase());
    this.setUnit(UNITS[index], match[1], match[2] ?? match[3]);
    const rest = !this.peek(WITH_UNIT) && this.take(WITHOUT_UNIT);
    if (rest && index < 2) this.setUnit(UNITS[index + 1], rest[1], rest[2]);
    return true;
  }

  readTime() {
    if (this.readUnitTime()) return true;
    const colons = this.take(/(\d+):(\d+)(?::(\d+)(?:[.,](\d+))?)?/y);
    if (colons) {
      this.setClock(colons.slice(1, 4), colons[4]);
      return true;
    }
    const bare = this.take(BARE_HOUR);
    if (bare) {
      this.setClock([bare[1]]);
      this.applyMeridiem(bare[2]);
      return true;
    }
    const compact =
      (this.parts.length > 0 && this.take(/(\d{6})(?:[.,](\d+)|(?!\d))/y)) ||
      (this.parts.length === 3 && !this.hasHour && this.take(/(\d{4}|\d\d)(?!\d)/y));
    if (compact) this.setClock(pairsOf(compact[1]), compact[2]);
    return Boolean(compact);
  }

  applyMeridiem(letter) {
    if (this.time.hour <= 12) this.time.hour = (this.time.hour % 12) + (letter.toLowerCase() === 'p' ? 12 : 0);
    this.hasMeridiem = true;
  }

  readMeridiem() {
    const match = this.take(MERIDIEM);
    if (!match) return false;
    if (!this.hasHour || this.time.hour > 12 || (this.fuzzy && this.hasMeridiem)) this.skipUnknown(match[0]);
    else this.applyMeridiem(match[1]);
    return true;
  }

  addNumber(digits, followsOf = false) {
    const value = Number(digits);
    const hasFourDigits = digits.length === 4;
    this.parts.push({ value, hasFourDigits, followsOf, isFullYear: hasFourDigits || value > 100 });
  }

  // The separator is taken with its date part, because a dash there must not start an offset.
  takeSeparator() {
    this.take(/(?:(?:st|nd|rd|th)(?!\p{L}))?[\s,./-]?/iuy);
  }

  isPossibleDay(value) {
    const month = this.parts.find((part) => part.isName)?.value ?? 1;
    const year = this.parts.find((part) => part.hasFourDigits)?.value ?? 2000;
    return value >= 1 && value <= daysInMonth(year, month);
  }

  readDateNumber() {
    const digits = this.take(/\d+/y)?.[0];
    if (!digits) return false;
    if (digits.length === 6) {
      for (const pair of pairsOf(digits)) this.addNumber(pair);
    } else if ([8, 12, 14].includes(digits.length)) {
      for (const number of [digits.slice(0, 4), ...pairsOf(digits.slice(4, 8))]) this.addNumber(number);
      if (digits.length > 8) this.setClock(pairsOf(digits.slice(8)));
    } else if (this.position === this.text.length || this.peek(FILLER) || this.isPossibleDay(Number(digits))) {
      this.addNumber(digits);
      this.takeSeparator();
    } else {
      this.skipUnknown(digits);
    }
    return true;
  }

  readName() {
    const word = this.peek(/\p{L}+/uy)?.[0].toLowerCase();
    const weekday = indexOfName(WEEKDAYS, word);
    const month = indexOfName(MONTHS, word === 'sept' ? 'sep' : word) + 1;
    if (weekday < 0 && !month) return false;
    this.position += word.length;
    if (!month) {
      this.weekday = weekday;
      return true;
    }
    this.parts.push({ value: month, isName: true });
    const year = this.take(/\sof\s(\d+)/iy);
    if (year) this.addNumber(year[1], true);
    this.takeSeparator();
    return true;
  }

  readOffset(direction = 1) {
    const match = this.hasHour && this.take(/([+-])(\d+)(?::(\d+))?(?:\s\([A-Z]{3,5}\))?/y);
    if (!match) return false;
    const [, sign, digits, minutes] = match;
    if (digits.length > 2 && (digits.length !== 4 || minutes)) fail('invalid offset');
    this.offset = direction * signedOffset(sign, digits.slice(0, 2), minutes ?? digits.slice(2));
    return true;
  }

  readZoneName() {
    if (!this.hasHour || this.zoneName !== null || this.offset !== null) return false;
    const match = this.take(/(?:[A-Z]{1,5}|z)(?!\p{L})/uy);
    if (!match) return false;
    [this.zoneName] = match;
    this.readOffset(-1);
    return true;
  }
}

function offsetOf({ offset, zoneName }, { ignoretz, tzinfos }) {
  if (ignoretz) return null;
  return offset ?? (UTC_NAMES.includes(zoneName) ? 0 : (tzinfos?.[zoneName] ?? null));
}

export function parse(text, fallback, options) {
  const reader = new Reader(text, Boolean(options.fuzzy || options.fuzzy_with_tokens));
  if (!reader.parts.length && !Object.keys(reader.time).length && reader.weekday === null) fail('no field');
  const defaults = fallback.fields;
  const { year = defaults.year, month = defaults.month, day } = assignParts(reader.parts, options);
  let number = checkedDay(year, month, day ?? Math.min(defaults.day, daysInMonth(year, month)));
  if (day === undefined && reader.weekday !== null) number = onOrAfter(number, reader.weekday);
  const { hour, minute, second, microsecond } = { ...defaults, ...reader.time };
  const seconds = number * DAY + checkedClock(hour, minute, second);
  const moment = new Moment(seconds, { microsecond, offset: offsetOf(reader, options) });
  return options.fuzzy_with_tokens ? [moment, reader.skipped] : moment;
}
