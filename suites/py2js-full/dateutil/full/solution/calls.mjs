import { easter } from './easter.mjs';
import { Moment } from './moment.mjs';
import { parseIso, parseIsoDate, parseIsoDateTime } from './parser/iso.mjs';
import { parse } from './parser/parse.mjs';
import { QUERIES } from './recurrence/queries.mjs';
import { readRecurrence } from './recurrence/read.mjs';
import { RelativeDelta } from './relative-delta.mjs';
import { readIcalZone } from './zones/ical.mjs';
import { readPosixZone } from './zones/posix.mjs';
import { readTzifZone } from './zones/tzif.mjs';
import { fixedZone } from './zones/zone.mjs';

const ZONE_READERS = { tzoffset: fixedZone, tzstr: readPosixZone, tzical: readIcalZone, tzfile: readTzifZone };

const OPERATORS = {
  add(left, right) {
    if (left instanceof Moment) return right.addTo(left);
    return right instanceof Moment ? left.addTo(right) : left.plus(right);
  },
  sub: (left, right) => (left instanceof Moment ? right.negated().addTo(left) : left.minus(right)),
  mul: (left, right) => (left instanceof RelativeDelta ? left.times(right) : right.times(left)),
  truediv: (delta, divisor) => delta.times(1 / divisor),
  neg: (delta) => delta.negated(),
  abs: (delta) => delta.magnitude(),
  eq: (left, right) => left.equals(right),
  truth: (delta) => !delta.isEmpty(),
};

/** A string is a date or a date and time, and an object is a relative delta. */
function load(value) {
  if (typeof value === 'string') return value.includes('T') ? parseIsoDateTime(value) : parseIsoDate(value);
  return value !== null && typeof value === 'object' ? RelativeDelta.fromArguments(value) : value;
}

function recur(text, options, ...queries) {
  const recurrence = readRecurrence(text, { ...options, dtstart: load(options.dtstart) });
  return queries.map(([name, ...args]) => QUERIES[name](recurrence, ...args.map(load)));
}

function describeWallTime(zone, wall, fold) {
  const { offset, name, saving } = zone.observanceAtWall(wall, fold);
  const gap = zone.gapAt(wall);
  const resolved = wall.plusSeconds(gap);
  return [
    wall.withOffset(offset),
    name,
    saving,
    gap === 0,
    zone.isAmbiguous(wall),
    resolved.withOffset(zone.observanceAtWall(resolved, fold).offset),
  ];
}

function describeUtcTime(zone, utc) {
  const { observance, fold } = zone.fromUtc(utc);
  return [utc.plusSeconds(observance.offset).withOffset(observance.offset), observance.name, fold];
}

function inZone([kind, ...source], walls, instants) {
  const zone = ZONE_READERS[kind](...source);
  return [
    ...walls.map(([text, fold]) => describeWallTime(zone, load(text), fold)),
    ...instants.map((text) => describeUtcTime(zone, load(text))),
  ];
}

export const CALLS = {
  parse: (text, fallback, options) => parse(text, load(fallback), options),
  iso: parseIso,
  difference: (target, origin) => RelativeDelta.between(load(target), load(origin)),
  normalized: (delta) => load(delta).normalized(),
  operator: (name, ...operands) => OPERATORS[name](...operands.map(load)),
  easter,
  recur,
  zone: inZone,
};
