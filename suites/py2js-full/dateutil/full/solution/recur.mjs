import { Moment, fail } from './calendar.mjs';
import { loadMoment } from './iso.mjs';
import { readRecurrence } from './rule-text.mjs';

function collect(source, { limit = Infinity, keep = () => true, stop = () => false }) {
  const found = [];
  if (limit <= 0) return found;
  for (const seconds of source) {
    if (stop(seconds)) break;
    if (keep(seconds) && found.push(seconds) >= limit) break;
  }
  return found;
}

function slice(source, bounds) {
  const [start = null, stop = null, givenStep] = bounds.length === 1 ? [null, ...bounds] : bounds;
  const step = givenStep ?? 1;
  if (step === 0) fail('zero step');
  const needsAll = step < 0 || start < 0 || stop === null || stop < 0;
  const items = collect(source, { limit: needsAll ? Infinity : stop });
  const mirrored = (bound) => (bound === null ? undefined : -1 - bound);
  const range =
    step > 0 ? items.slice(start ?? 0, stop ?? undefined) : items.reverse().slice(mirrored(start), mirrored(stop));
  return range.filter((_, index) => index % step === 0);
}

export function recur(text, options, ...queries) {
  const set = readRecurrence(text, { ...options, dtstart: options.dtstart && loadMoment(options.dtstart) });
  const toMoment = (seconds) => (seconds === undefined ? null : new Moment(seconds, { offset: set.offset }));
  // Occurrences are whole seconds, so any fraction compares as a half does.
  const toSeconds = (written) => {
    const { seconds, microsecond, offset } = loadMoment(written);
    return seconds + (microsecond ? 0.5 : 0) - (offset ?? 0) + (set.offset ?? 0);
  };
  const past = (written, inclusive) => {
    const bound = toSeconds(written);
    return (seconds) => (inclusive ? seconds >= bound : seconds > bound);
  };
  const between = (low, high, inclusive) => collect(set, { keep: past(low, inclusive), stop: past(high, !inclusive) });
  const after = (low, limit, inclusive) => collect(set, { keep: past(low, inclusive), limit: limit ?? Infinity });
  const methods = {
    first: (limit) => collect(set, { limit: limit ?? Infinity }).map(toMoment),
    index: (index) => toMoment(collect(set, { limit: index < 0 ? Infinity : index + 1 }).at(index) ?? fail('no item')),
    slice: (...bounds) => slice(set, bounds).map(toMoment),
    contains: (moment) => between(moment, moment, true).length > 0,
    count: () => [...set].length,
    before: (high, inclusive) => toMoment(collect(set, { stop: past(high, !inclusive) }).at(-1)),
    after: (low, inclusive) => toMoment(after(low, 1, inclusive)[0]),
    xafter: (...args) => after(...args).map(toMoment),
    between: (...args) => between(...args).map(toMoment),
    replace: (interval, count) => [...set.rules[0].replace(interval, count)].map(toMoment),
    text: () => String(set.rules[0]),
  };
  return queries.map(([name, ...args]) => methods[name](...args));
}
