import { Moment } from './calendar.mjs';
import { loadMoment } from './iso.mjs';
import { tzfile } from './tzfile.mjs';
import { tzical } from './tzical.mjs';
import { tzstr } from './tzstr.mjs';

const tzoffset = (name, offset) => ({ initial: { name, offset, dst: 0 }, transitionsNear: () => [] });
const SOURCES = { tzoffset, tzstr, tzical, tzfile };

function changesNear(zone, seconds) {
  return zone
    .transitionsNear(seconds)
    .toSorted((a, b) => a.at - b.at)
    .map(({ at, type }, index, all) => {
      const previous = all[index - 1]?.type ?? zone.initial;
      return { at, type, oldClock: at + previous.offset, newClock: at + type.offset };
    });
}

function describeWall(zone, text, fold) {
  const { seconds, microsecond } = loadMoment(text);
  const changes = changesNear(zone, seconds);
  const isPassed = ({ oldClock, newClock }) => seconds >= (fold ? Math.min(oldClock, newClock) : oldClock);
  const { name, offset, dst } = changes.findLast(isPassed)?.type ?? zone.initial;
  const gap = changes.find(({ oldClock, newClock }) => oldClock <= seconds && seconds < newClock);
  const repeated = changes.some(({ oldClock, newClock }) => newClock <= seconds && seconds < oldClock);
  const shifted = (by) => new Moment(seconds + by, { microsecond, offset });
  return [shifted(0), name, dst, !gap, repeated, shifted(gap ? gap.newClock - gap.oldClock : 0)];
}

function describeInstant(zone, text) {
  const { seconds, microsecond } = loadMoment(text);
  const change = changesNear(zone, seconds).findLast(({ at }) => at <= seconds);
  const { name, offset } = change?.type ?? zone.initial;
  const fold = change && seconds + offset < change.oldClock ? 1 : 0;
  return [new Moment(seconds + offset, { microsecond, offset }), name, fold];
}

export function inZone([kind, ...args], walls, instants) {
  const zone = SOURCES[kind](...args);
  return [...walls.map((wall) => describeWall(zone, ...wall)), ...instants.map((text) => describeInstant(zone, text))];
}
