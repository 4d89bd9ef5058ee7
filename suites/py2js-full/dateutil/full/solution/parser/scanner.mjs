import { daysInMonth, signedSeconds } from '../calendar.mjs';
import { InputError } from '../errors.mjs';
import { fractionToMicroseconds } from '../moment.mjs';
import { monthPart, numberPart, yearPart } from './date-parts.mjs';
import { FILLER_WORDS, MONTH_NUMBERS, UTC_NAMES, WEEKDAY_NUMBERS } from './words.mjs';

const CLOCK_TIME = /(\d+):(\d+)(?::(\d+)(?:[.,](\d+))?)?/y;
const AMOUNT_WITH_UNIT = /(\d+)(?:[.,](\d+))?\s?(h(?:ours?)?|m(?:inutes?)?|s(?:econds?)?)(?!\p{L})/iuy;
const AMOUNT_AFTER_UNIT = /(?:\s(?=[\d.]+$))?(\d+)(?:[.,](\d+))?/y;
const SHORT_COMPACT_TIME = /(\d\d)(\d\d)?(?!\d)/y;
const LONG_COMPACT_TIME = /(\d\d)(\d\d)(\d\d)(?:[.,](\d+))?(?!\d)/y;
const SHORT_COMPACT_DATE = /(\d\d)(\d\d)(\d\d)(?!\.?\d)/y;
const LONG_COMPACT_DATE = /(\d{4})(\d\d)(\d\d)(?:(\d\d)(\d\d)(\d\d)?)?(?!\d)/y;
const MERIDIEM = /([ap])(?:m|\.m\.?)(?!\p{L})/iuy;
const BARE_HOUR = new RegExp(`(\\d+)\\s?${MERIDIEM.source}`, MERIDIEM.flags);
const OFFSET = /([+-])(?:(\d\d)(\d\d)|(\d\d?)(?::(\d\d?))?)(?!\d)/y;
const OFFSET_COMMENT = /\s\([A-Z]{3,5}\)/y;
const ZONE_NAME = /(?:[A-Z]{1,5}|z)(?!\p{L})/uy;
const YEAR_AFTER_OF = /\sof\s(\d+)/iy;
const DATE_SEPARATOR = /[-/.](?=[\p{L}\d])/uy;
const FILLER_AFTER_NUMBER = /[\s,]|(?:st|nd|rd|th)(?!\p{L})/iuy;
const FILLER_CHARACTER = /^[\s,;.'/-]$/;
const NUMBER = /\d+/y;
const WORD = /\p{L}+/uy;
const WORD_OR_CHARACTER = /\p{L}+|./suy;

const LEAP_YEAR = 2000;
const TIME_UNITS = ['hour', 'minute', 'second'];

const sixtieths = (digits) => Number((60n * BigInt(digits)) / 10n ** BigInt(digits.length));

const hourOfDay = (hour, half) => (hour > 12 ? hour : (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0));
const isFiller = (token) => FILLER_CHARACTER.test(token) || FILLER_WORDS.has(token.toLowerCase());

/** A scanner walks through free text and collects the date parts, time, weekday and zone in it. */
export class Scanner {
  dateParts = [];
  time = {};
  weekday = null;
  zoneName = null;
  offset = null;
  skipped = [];

  #text;
  #isFuzzy;
  #position = 0;
  #endOfSkipped = null;
  #hasMeridiem = false;

  constructor(text, isFuzzy) {
    this.#text = text;
    this.#isFuzzy = isFuzzy;
  }

  scan() {
    while (this.#position < this.#text.length) {
      const isRecognized =
        this.#readClockTime() ||
        this.#readTimeWithUnit() ||
        this.#readCompactDate() ||
        this.#readCompactTime() ||
        this.#readBareHour() ||
        this.#readDateNumber() ||
        this.#readName() ||
        (this.#hasHour && (this.#readMeridiem() || this.#readZoneName() || this.#readOffset(1)));
      if (!isRecognized) this.#skip();
    }
    return this;
  }

  get #hasHour() {
    return 'hour' in this.time;
  }

  #peek(pattern) {
    pattern.lastIndex = this.#position;
    return pattern.exec(this.#text);
  }

  #take(pattern) {
    const match = this.#peek(pattern);
    if (match) this.#position += match[0].length;
    return match;
  }

  #setTime(hour, minute = 0, second = 0, fraction = '') {
    this.time = {
      hour: Number(hour),
      minute: Number(minute),
      second: Number(second),
      microsecond: fractionToMicroseconds(fraction),
    };
  }

  #takeTime(pattern) {
    const match = this.#take(pattern);
    if (match) this.#setTime(...match.slice(1));
    return match !== null;
  }

  #readClockTime() {
    return this.#takeTime(CLOCK_TIME);
  }

  #readCompactTime() {
    const followsCompleteDate = this.dateParts.length === 3 && !this.#hasHour;
    return this.#takeTime(LONG_COMPACT_TIME) || (followsCompleteDate && this.#takeTime(SHORT_COMPACT_TIME));
  }

  #readBareHour() {
    const match = this.#take(BARE_HOUR);
    if (match) this.#setTime(hourOfDay(Number(match[1]), match[2]));
    return match !== null;
  }

  #setAmount(unitIndex, whole, fraction) {
    const [unit, smallerUnit] = TIME_UNITS.slice(unitIndex);
    this.time[unit] = Number(whole);
    if (fraction === undefined) return;
    if (smallerUnit) this.time[smallerUnit] = sixtieths(fraction);
    else this.time.microsecond = fractionToMicroseconds(fraction);
  }

  #readTimeWithUnit() {
    const match = this.#take(AMOUNT_WITH_UNIT);
    if (!match) return false;
    const [, whole, fraction, unit] = match;
    const unitIndex = TIME_UNITS.findIndex((name) => name[0] === unit[0].toLowerCase());
    this.#setAmount(unitIndex, whole, fraction);
    const hasSmallerUnit = unitIndex + 1 < TIME_UNITS.length;
    const unitless = hasSmallerUnit && !this.#peek(AMOUNT_WITH_UNIT) && this.#take(AMOUNT_AFTER_UNIT);
    if (unitless) this.#setAmount(unitIndex + 1, unitless[1], unitless[2]);
    return true;
  }

  #readCompactDate() {
    const match = this.#take(LONG_COMPACT_DATE) ?? (this.dateParts.length === 0 && this.#take(SHORT_COMPACT_DATE));
    if (!match) return false;
    this.dateParts.push(...match.slice(1, 4).map(numberPart));
    if (match[4] !== undefined) this.#setTime(...match.slice(4));
    return true;
  }

  /** Within an unfinished date, a following dash is taken as a separator and never as an offset's sign. */
  #addDatePart(part) {
    this.dateParts.push(part);
    if (this.dateParts.length < 3) this.#take(DATE_SEPARATOR);
  }

  #couldBeDay(day) {
    const valueOf = (role) => this.dateParts.find((part) => part.role === role)?.value;
    return day >= 1 && day <= daysInMonth(valueOf('y') ?? LEAP_YEAR, valueOf('m') ?? 1);
  }

  #readDateNumber() {
    const match = this.#take(NUMBER);
    if (!match) return false;
    const next = this.#peek(WORD_OR_CHARACTER)?.[0];
    if (next !== undefined && !isFiller(next) && !this.#couldBeDay(Number(match[0]))) {
      if (!this.#isFuzzy) throw new InputError(`${match[0]} is not a day.`);
      return true;
    }
    this.#addDatePart(numberPart(match[0]));
    this.#take(FILLER_AFTER_NUMBER);
    return true;
  }

  #readName() {
    const word = this.#peek(WORD)?.[0].toLowerCase();
    if (!WEEKDAY_NUMBERS.has(word) && !MONTH_NUMBERS.has(word)) return false;
    this.#take(WORD);
    if (WEEKDAY_NUMBERS.has(word)) {
      this.weekday = WEEKDAY_NUMBERS.get(word);
    } else {
      this.#addDatePart(monthPart(MONTH_NUMBERS.get(word)));
      const year = this.#take(YEAR_AFTER_OF);
      if (year) this.#addDatePart(yearPart(year[1]));
    }
    return true;
  }

  #readMeridiem() {
    const match = this.#take(MERIDIEM);
    if (!match) return false;
    if (this.time.hour <= 12 && !this.#hasMeridiem) {
      this.time.hour = hourOfDay(this.time.hour, match[1]);
      this.#hasMeridiem = true;
    } else if (!this.#isFuzzy) {
      throw new InputError(`"${match[0]}" does not fit the hour.`);
    }
    return true;
  }

  #readZoneName() {
    const match = this.zoneName === null && this.offset === null && this.#take(ZONE_NAME);
    if (!match) return false;
    const hasAttachedOffset = this.#readOffset(-1);
    if (!(hasAttachedOffset && UTC_NAMES.has(match[0]))) this.zoneName = match[0];
    return true;
  }

  #readOffset(direction) {
    const match = this.#take(OFFSET);
    if (!match) return false;
    const [sign, ...clock] = match.slice(1).filter(Boolean);
    this.offset = direction * signedSeconds(sign, ...clock);
    this.#take(OFFSET_COMMENT);
    return true;
  }

  #skip() {
    const continuesRun = this.#position === this.#endOfSkipped;
    const [token] = this.#take(WORD_OR_CHARACTER);
    if (!isFiller(token) && !this.#isFuzzy) throw new InputError(`"${token}" is not part of a date.`);
    this.skipped.push(continuesRun ? this.skipped.pop() + token : token);
    this.#endOfSkipped = this.#position;
  }
}
