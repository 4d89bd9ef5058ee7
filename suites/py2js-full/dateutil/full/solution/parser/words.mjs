const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const MONTHS = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
];

function numberNames(names, first) {
  return names.flatMap((name, index) => [name, name.slice(0, 3)].map((form) => [form, first + index]));
}

export const WEEKDAY_NUMBERS = new Map(numberNames(WEEKDAYS, 0));
export const MONTH_NUMBERS = new Map([...numberNames(MONTHS, 1), ['sept', 9]]);
export const FILLER_WORDS = new Set(['at', 'on', 'of', 't', 'ad', 'st', 'nd', 'rd', 'th']);
export const UTC_NAMES = new Set(['UTC', 'GMT', 'Z', 'z']);
