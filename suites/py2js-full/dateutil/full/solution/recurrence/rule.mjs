import { InputError, requireRange } from '../errors.mjs';
import { Moment } from '../moment.mjs';
import { candidates, CLOCK_UNITS, clockValue, greatestCommonDivisor } from './periods.mjs';
import { LIST_NAMES, writeRule } from './syntax.mjs';

const DEFAULT_PARTS = { interval: 1, wkst: 0, count: null, until: null };

function sortedWeekdays(weekdays, freq) {
  const keepsOrdinals = freq === 'YEARLY' || freq === 'MONTHLY';
  return weekdays
    .map(({ weekday, ordinal }) => ({ weekday, ordinal: keepsOrdinals ? ordinal : null }))
    .sort((left, right) => left.weekday - right.weekday || (left.ordinal ?? 0) - (right.ordinal ?? 0));
}

function normalizedList(name, values, freq) {
  if (name === 'bysetpos') return values;
  if (name === 'byday') return sortedWeekdays(values, freq);
  return [...new Set(values)].sort((left, right) => left - right);
}

function validateClockList(unit, parts, start) {
  const values = parts[unit.list];
  for (const value of values) requireRange(unit.list, value, 0, unit.cycle - 1);
  if (unit.freq !== parts.freq) return;
  const stride = greatestCommonDivisor(parts.interval, unit.cycle);
  if (!values.some((value) => (value - clockValue(unit, start.seconds)) % stride === 0)) {
    throw new InputError(`The rule never reaches a value of ${unit.list}.`);
  }
}

function validate(parts, start) {
  requireRange('interval', parts.interval, 1, Infinity);
  for (const position of parts.bysetpos ?? []) requireRange('position', Math.abs(position), 1, 366);
  for (const unit of CLOCK_UNITS.filter(({ list }) => parts[list])) validateClockList(unit, parts, start);
  if (parts.until && (parts.until.offset === null) !== (start.offset === null)) {
    throw new InputError('UNTIL must have a zone exactly when the start has one.');
  }
}

/** A rule is an iterable of the moments at which it recurs. */
export class Rule {
  constructor(parts, start) {
    if (!start) throw new InputError('A rule needs a start.');
    this.start = start;
    this.parts = { ...DEFAULT_PARTS, ...parts };
    for (const name of LIST_NAMES.filter((each) => parts[each])) {
      this.parts[name] = normalizedList(name, parts[name], parts.freq);
    }
    validate(this.parts, start);
  }

  *[Symbol.iterator]() {
    const { start, parts } = this;
    let remaining = parts.count ?? Infinity;
    if (remaining <= 0) return;
    for (const seconds of candidates(parts, start)) {
      if (seconds < start.seconds) continue;
      const occurrence = new Moment(seconds, { offset: start.offset });
      if (parts.until && Moment.compare(occurrence, parts.until) > 0) return;
      yield occurrence;
      if (--remaining === 0) return;
    }
  }

  replace(changes) {
    return new Rule({ ...this.parts, ...changes }, this.start);
  }

  toString() {
    return writeRule(this.start, this.parts);
  }
}
