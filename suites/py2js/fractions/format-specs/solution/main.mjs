import { abs, parseFraction } from './fraction.mjs';

const PREFIX = '^(?:(?<fill>.)?(?<align>[<>^=]))?(?<sign>[-+ ])?';
const WIDTH_AND_GROUP = '(?<width>0|[1-9]\\d*)?(?<group>[,_])?';
const RATIO_FORM = new RegExp(`${PREFIX}(?<alternate>#)?${WIDTH_AND_GROUP}$`, 'su');
const DECIMAL_FORM = new RegExp(
  `${PREFIX}(?<unsignedZero>z)?(?<alternate>#)?(?<zeroPad>0(?=\\d))?${WIDTH_AND_GROUP}` +
    '(?:\\.(?<precision>0|[1-9]\\d*))?(?<type>[eEfFgG%])$',
  'su',
);

const groupDigits = (digits, separator = '') => String(digits).replace(/\B(?=(?:\d{3})+$)/g, separator);

function signText(negative, { sign = '-' }) {
  if (negative) return '-';
  return sign === '-' ? '' : sign;
}

function pad(sign, body, { fill = ' ', align = '>', width = '0' }) {
  const missing = Math.max(0, Number(width) - sign.length - body.length);
  if (align === '=') return sign + fill.repeat(missing) + body;
  const before = { '>': missing, '<': 0, '^': Math.floor(missing / 2) }[align];
  return fill.repeat(before) + sign + body + fill.repeat(missing - before);
}

function formatRatio({ numerator, denominator }, spec) {
  const parts = denominator === 1n && !spec.alternate ? [abs(numerator)] : [abs(numerator), denominator];
  return pad(signText(numerator < 0n, spec), parts.map((part) => groupDigits(part, spec.group)).join('/'), spec);
}

/** Rounds to a number of significant digits, and gives the exponent of the first one. */
function roundToFigures(magnitude, figures) {
  if (magnitude.numerator === 0n) return { units: 0n, exponent: 0 };
  let exponent = String(magnitude.numerator).length - String(magnitude.denominator).length;
  if (magnitude.timesPowerOfTen(-exponent).floor() === 0n) exponent--;
  const units = magnitude.timesPowerOfTen(figures - 1 - exponent).round();
  return String(units).length > figures ? { units: units / 10n, exponent: exponent + 1 } : { units, exponent };
}

/** Gives the digits as an integer, how many of them follow the point, and the suffix. */
function layOut(magnitude, type, precision) {
  if ('fF%'.includes(type)) {
    const isPercent = type === '%';
    const units = magnitude.timesPowerOfTen(precision + (isPercent ? 2 : 0)).round();
    return { units, places: precision, suffix: isPercent ? '%' : '' };
  }
  const isGeneral = 'gG'.includes(type);
  const figures = isGeneral ? Math.max(precision, 1) : precision + 1;
  const { units, exponent } = roundToFigures(magnitude, figures);
  if (isGeneral && exponent >= -4 && exponent < figures) return { units, places: figures - 1 - exponent, suffix: '' };
  const letter = 'EG'.includes(type) ? 'E' : 'e';
  const suffix = letter + (exponent < 0 ? '-' : '+') + String(Math.abs(exponent)).padStart(2, '0');
  return { units, places: figures - 1, suffix };
}

function formatDecimal(value, spec) {
  const { units, places, suffix } = layOut(value.abs(), spec.type, Number(spec.precision ?? 6));
  const digits = String(units).padStart(places + 1, '0');
  let whole = digits.slice(0, digits.length - places);
  let decimals = digits.slice(whole.length);
  if ('gG'.includes(spec.type) && !spec.alternate) decimals = decimals.replace(/0+$/, '');
  const tail = (decimals || spec.alternate ? '.' : '') + decimals + suffix;
  const sign = signText(value.numerator < 0n && !(spec.unsignedZero && units === 0n), spec);
  if (spec.zeroPad) {
    const room = Number(spec.width) - sign.length - tail.length;
    whole = whole.padStart(spec.group ? room - Math.floor((room - 1) / 4) : room, '0');
  }
  return pad(sign, groupDigits(whole, spec.group) + tail, spec);
}

function formatLine(value, specText) {
  const ratioSpec = RATIO_FORM.exec(specText)?.groups;
  if (ratioSpec) return `[${formatRatio(value, ratioSpec)}]`;
  const spec = DECIMAL_FORM.exec(specText)?.groups;
  if (!spec || (spec.zeroPad && spec.align)) return 'error: ValueError';
  return `[${formatDecimal(value, spec)}]`;
}

const [valueText, ...specs] = process.argv.slice(2);
const value = parseFraction(valueText);
for (const spec of specs) console.log(formatLine(value, spec));
