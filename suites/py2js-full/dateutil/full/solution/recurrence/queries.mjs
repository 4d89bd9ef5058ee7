import { InputError } from '../errors.mjs';
import { Moment } from '../moment.mjs';

function precedes(earlier, later, inclusive) {
  const order = Moment.compare(earlier, later);
  return inclusive ? order <= 0 : order < 0;
}

function take(occurrences, count) {
  const taken = [];
  if (count <= 0) return taken;
  for (const occurrence of occurrences) {
    taken.push(occurrence);
    if (taken.length === count) break;
  }
  return taken;
}

function* since(occurrences, bound, inclusive) {
  for (const occurrence of occurrences) {
    if (precedes(bound, occurrence, inclusive)) yield occurrence;
  }
}

function* until(occurrences, bound, inclusive) {
  for (const occurrence of occurrences) {
    if (!precedes(occurrence, bound, inclusive)) return;
    yield occurrence;
  }
}

function index(occurrences, position) {
  const occurrence = take(occurrences, position < 0 ? Infinity : position + 1).at(position);
  if (!occurrence) throw new InputError(`There is no occurrence ${position}.`);
  return occurrence;
}

/** Slices as Python does, reading no further than necessary so that endless rules can be sliced. */
function slice(occurrences, ...bounds) {
  const [start, stop, givenStep] = bounds.length === 1 ? [null, ...bounds] : bounds;
  const step = givenStep ?? 1;
  if (step === 0) throw new InputError('The step of a slice must not be zero.');
  const needsEnd = step < 0 || start < 0 || stop === null || stop < 0;
  const list = take(occurrences, needsEnd ? Infinity : stop);
  // A position p in a list is the position -1 - p in its reverse.
  const orient = (position) => (position === null || step > 0 ? position : -1 - position);
  return (step > 0 ? list : list.reverse())
    .slice(orient(start) ?? 0, orient(stop) ?? Infinity)
    .filter((occurrence, position) => position % step === 0);
}

function between(occurrences, lower, upper, inclusive) {
  return [...since(until(occurrences, upper, inclusive), lower, inclusive)];
}

/** Each query takes a rule or rule set and then the arguments from the call. */
export const QUERIES = {
  first: (occurrences, count) => take(occurrences, count ?? Infinity),
  index,
  slice,
  between,
  count: (occurrences) => [...occurrences].length,
  contains: (occurrences, moment) => between(occurrences, moment, moment, true).length > 0,
  before: (occurrences, bound, inclusive) => [...until(occurrences, bound, inclusive)].at(-1) ?? null,
  after: (occurrences, bound, inclusive) => since(occurrences, bound, inclusive).next().value ?? null,
  xafter: (occurrences, bound, count, inclusive) => take(since(occurrences, bound, inclusive), count ?? Infinity),
  replace: (rule, interval, count) => [...rule.replace({ interval, count })],
  text: (rule) => rule.toString(),
};
