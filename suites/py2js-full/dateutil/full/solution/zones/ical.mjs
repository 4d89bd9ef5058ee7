import { signedSeconds } from '../calendar.mjs';
import { splitContentLine, unfoldLines } from '../content-lines.mjs';
import { InputError, requireMatch } from '../errors.mjs';
import { readRecurrence } from '../recurrence/read.mjs';
import { transitionAtWall, Zone } from './zone.mjs';

const RECURRENCE_PROPERTIES = ['DTSTART', 'RRULE', 'RDATE', 'EXRULE', 'EXDATE'];
const COMPONENT_PROPERTIES = [...RECURRENCE_PROPERTIES, 'TZOFFSETFROM', 'TZOFFSETTO', 'TZNAME', 'COMMENT'];
const ZONE_PROPERTIES = ['TZID', 'TZURL', 'LAST-MODIFIED', 'COMMENT'];

/** Nests lines by BEGIN and END, and returns the closed blocks at every depth. */
function readBlocks(text) {
  const open = [{ kind: null, properties: [], children: [] }];
  const closed = [];
  for (const line of unfoldLines(text)) {
    const { name, parameters, value } = splitContentLine(line);
    if (name === null) throw new InputError(`The line "${line}" has no name.`);
    if (name === 'BEGIN') {
      open.push({ kind: value, properties: [], children: [] });
    } else if (name === 'END') {
      const block = open.pop();
      if (block.kind !== value) throw new InputError(`The block ${value} is not the open one.`);
      open.at(-1).children.push(block);
      closed.push(block);
    } else {
      open.at(-1).properties.push({ name, parameters, value, line });
    }
  }
  return closed;
}

const valueOf = (block, name) => block.properties.findLast((property) => property.name === name)?.value ?? null;

function checkProperties(block, allowed, required) {
  const unknown = block.properties.find(({ name }) => !allowed.includes(name));
  if (unknown) throw new InputError(`The property ${unknown.name} is not supported.`);
  const qualified = block.properties.find(({ name, parameters }) => name.startsWith('TZ') && parameters.length > 0);
  if (qualified) throw new InputError(`The property ${qualified.name} takes no parameter.`);
  const missing = required.find((name) => !valueOf(block, name));
  if (missing) throw new InputError(`The property ${missing} is missing.`);
}

function readOffset(text) {
  return signedSeconds(...requireMatch('offset', /^([+-]?)(\d\d)(\d\d)(\d\d)?$/, text.trim()).slice(1));
}

function readComponent(block) {
  if (!['STANDARD', 'DAYLIGHT'].includes(block.kind)) throw new InputError(`The component ${block.kind} is unknown.`);
  checkProperties(block, COMPONENT_PROPERTIES, ['DTSTART', 'TZOFFSETFROM', 'TZOFFSETTO']);
  const isStandard = block.kind === 'STANDARD';
  const offsetBefore = readOffset(valueOf(block, 'TZOFFSETFROM'));
  const offset = readOffset(valueOf(block, 'TZOFFSETTO'));
  const lines = block.properties.filter(({ name }) => RECURRENCE_PROPERTIES.includes(name)).map(({ line }) => line);
  return {
    isStandard,
    offsetBefore,
    observance: { name: valueOf(block, 'TZNAME'), offset, saving: isStandard ? 0 : offset - offsetBefore },
    onsets: readRecurrence(lines.join('\n'), { compatible: true, ignoretz: true }),
  };
}

/** Returns a function that lists a component's transitions up to shortly after a moment, expanding each only once. */
function transitionLister({ onsets, offsetBefore, observance }) {
  const pending = onsets[Symbol.iterator]();
  const transitions = [];
  let onset = pending.next().value;
  return (moment) => {
    const horizon = moment.plusDays(2).seconds;
    while (onset && onset.seconds <= horizon) {
      transitions.push(transitionAtWall(onset.seconds, offsetBefore, observance));
      onset = pending.next().value;
    }
    return transitions;
  };
}

export function readIcalZone(text) {
  const zones = readBlocks(text).filter((block) => block.kind === 'VTIMEZONE');
  if (zones.length !== 1) throw new InputError('The text must hold exactly one zone.');
  checkProperties(zones[0], ZONE_PROPERTIES, ['TZID']);
  const components = zones[0].children.map(readComponent);
  if (components.length === 0) throw new InputError('The zone has no components.');
  const initial = components.find((component) => component.isStandard) ?? components[0];
  const listers = components.map(transitionLister);
  return new Zone(initial.observance, (moment) => listers.flatMap((listTransitions) => listTransitions(moment)));
}
