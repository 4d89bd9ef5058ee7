import { DAY, fail, signedOffset } from './calendar.mjs';
import { readRecurrence, splitProperty, unfoldLines } from './rule-text.mjs';

const DATE_PROPERTIES = ['DTSTART', 'RDATE', 'EXDATE'];

function readOffset(text = '') {
  return signedOffset(...(/^([+-]?)(\d\d)(\d\d)(\d\d)?$/.exec(text.trim()) ?? fail('invalid offset')).slice(1));
}

function readComponent(kind, properties) {
  if (kind !== 'STANDARD' && kind !== 'DAYLIGHT') fail('unknown component');
  const values = {};
  const recurrence = [];
  for (const { name, value } of properties) {
    if (name === 'RRULE' || DATE_PROPERTIES.includes(name)) recurrence.push(`${name}:${value}`);
    else if (!['TZOFFSETFROM', 'TZOFFSETTO', 'TZNAME', 'COMMENT'].includes(name)) fail('unknown property');
    values[name] = value;
  }
  if (!values.DTSTART) fail('no start');
  const [from, offset] = [readOffset(values.TZOFFSETFROM), readOffset(values.TZOFFSETTO)];
  const type = { name: values.TZNAME ?? null, offset, dst: kind === 'DAYLIGHT' ? offset - from : 0 };
  const onsets = readRecurrence(recurrence.join('\n'), { compatible: true, ignoretz: true })[Symbol.iterator]();
  const known = [];
  function transitionsThrough(seconds) {
    while (!known.length || known.at(-1).at <= seconds) {
      const { value, done } = onsets.next();
      if (done) break;
      known.push({ at: value - from, type });
    }
    return known;
  }
  return { kind, type, transitionsThrough };
}

function zoneProperties(text) {
  const lines = unfoldLines(text);
  const isMarker = (word) => (line) => line.toUpperCase().startsWith(word) && line.slice(word.length) === ':VTIMEZONE';
  if (lines.filter(isMarker('BEGIN')).length !== 1) fail('exactly one zone is needed');
  const rest = lines.slice(lines.findIndex(isMarker('BEGIN')) + 1);
  const end = rest.findIndex(isMarker('END'));
  if (end < 0) fail('the zone is not closed');
  return rest.slice(0, end).map(splitProperty);
}

export function tzical(text) {
  const components = [];
  let open = null;
  let id = '';
  for (const { name, parameters, value } of zoneProperties(text)) {
    if (parameters && !(parameters === ';VALUE=DATE-TIME' && DATE_PROPERTIES.includes(name))) fail('unknown parameter');
    if (name === 'END') {
      if (value !== open?.kind) fail('the end does not match');
      components.push(readComponent(open.kind, open.properties));
      open = null;
    } else if (open) open.properties.push({ name, value });
    else if (name === 'BEGIN') open = { kind: value, properties: [] };
    else if (name === 'TZID') id = value;
    else if (!['COMMENT', 'TZURL', 'LAST-MODIFIED'].includes(name)) fail('unknown property');
  }
  if (open || !id || !components.length) fail('incomplete zone');
  return {
    initial: (components.find(({ kind }) => kind === 'STANDARD') ?? components[0]).type,
    transitionsNear: (seconds) => components.flatMap((component) => component.transitionsThrough(seconds + 2 * DAY)),
  };
}
