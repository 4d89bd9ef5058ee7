import { daysInMonth } from '../calendar.mjs';
import { InputError } from '../errors.mjs';
import { Moment } from '../moment.mjs';
import { resolveDateParts } from './date-parts.mjs';
import { Scanner } from './scanner.mjs';
import { UTC_NAMES } from './words.mjs';

function resolveOffset({ zoneName, offset }, { ignoretz, tzinfos }) {
  if (ignoretz) return null;
  if (tzinfos && Object.hasOwn(tzinfos, zoneName)) return tzinfos[zoneName];
  return UTC_NAMES.has(zoneName) ? 0 : offset;
}

/** Parses free text as a date and time, taking missing fields from the fallback. */
export function parse(text, fallback, options) {
  const found = new Scanner(text, options.fuzzy || options.fuzzy_with_tokens).scan();
  const given = { ...resolveDateParts(found.dateParts, options), ...found.time };
  if (Object.keys(given).length === 0 && found.weekday === null) throw new InputError('The text holds no date.');

  const fields = { ...fallback.fields, ...given, offset: resolveOffset(found, options) };
  const hasDay = 'day' in given;
  if (!hasDay) fields.day = Math.min(fields.day, daysInMonth(fields.year, fields.month));
  let moment = Moment.fromFields(fields);
  if (!hasDay && found.weekday !== null) moment = moment.toWeekday(found.weekday);
  return options.fuzzy_with_tokens ? [moment, found.skipped] : moment;
}
