import { Moment } from '../moment.mjs';

/** Yields the distinct moments of several ascending iterables in order. */
function* merge(sources) {
  let cursors = sources.map((source) => source[Symbol.iterator]()).map((rest) => ({ rest, head: rest.next().value }));
  let previous = null;
  for (;;) {
    cursors = cursors.filter((cursor) => cursor.head);
    if (cursors.length === 0) return;
    const earliest = cursors.reduce((best, cursor) => (Moment.compare(cursor.head, best.head) < 0 ? cursor : best));
    if (!previous || Moment.compare(previous, earliest.head) !== 0) yield earliest.head;
    previous = earliest.head;
    earliest.head = earliest.rest.next().value;
  }
}

/** A rule set is an iterable of the moments of some rules and dates, less those of others. */
export class RuleSet {
  constructor({ rules, dates, excludedRules, excludedDates }) {
    this.included = [...rules, dates.toSorted(Moment.compare)];
    this.excluded = [...excludedRules, excludedDates.toSorted(Moment.compare)];
  }

  *[Symbol.iterator]() {
    const exclusions = merge(this.excluded);
    let exclusion = exclusions.next().value;
    for (const moment of merge(this.included)) {
      while (exclusion && Moment.compare(exclusion, moment) < 0) exclusion = exclusions.next().value;
      if (!exclusion || Moment.compare(exclusion, moment) !== 0) yield moment;
    }
  }
}
