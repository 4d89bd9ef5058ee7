import { FORMS, implicitType } from './implicit.mjs';

const VALUE_ERROR = 'error: ValueError';
const pad = (number) => String(number).padStart(2, '0');
const unsigned = (text) => text.replace(/^[+-]|_/g, '');

function showInt(text) {
  const digits = unsigned(text);
  if (digits === '0x' || digits === '0b') return VALUE_ERROR;
  const size = digits
    .replace(/^0(?=\d)/, '0o')
    .split(':')
    .reduce((sum, part) => sum * 60n + BigInt(part), 0n);
  return `int ${text[0] === '-' ? -size : size}`;
}

function showFloat(text) {
  const sign = text[0] === '-' ? '-' : '';
  if (/inf|nan/i.test(text)) return `float ${sign}${text.slice(-3).toLowerCase()}`;
  const size = unsigned(text)
    .split(':')
    .reverse()
    .reduce((sum, part, place) => sum + Number(part) * 60 ** place, 0);
  if (size === Infinity) return `float ${sign}inf`;
  return `float ${sign}${size}${Number.isInteger(size) ? '.0' : ''}`;
}

function showMoment(type, text) {
  const [, year, month, day, hour = 0, minute = 0, second = 0, fraction = '', zone] = FORMS[type].exec(text);
  const date = `${year}-${pad(month)}-${pad(day)}`;
  const time = [hour, minute, second].map(pad).join(':');
  const stamp = `${date}T${time}.000Z`;
  if (year === '0000' || new Date(stamp).toJSON() !== stamp) return VALUE_ERROR;
  if (type === 'date') return `date ${date}`;
  const microseconds = fraction.padEnd(6, '0').slice(0, 6);
  const local = `datetime ${date} ${time}${Number(microseconds) ? `.${microseconds}` : ''}`;
  if (!zone) return local;
  const [hours, minutes = 0] = zone.slice(1).split(':').map(Number);
  const offset = hours * 60 + minutes;
  if (offset >= 24 * 60) return VALUE_ERROR;
  return `${local}${zone[0] === '-' && offset ? '-' : '+'}${pad(Math.floor(offset / 60))}:${pad(offset % 60)}`;
}

function showPlain(text) {
  const type = implicitType(text);
  switch (type) {
    case 'null':
      return 'NoneType None';
    case 'bool':
      return /yes|true|on/i.test(text) ? 'bool True' : 'bool False';
    case 'int':
      return showInt(text);
    case 'float':
      return showFloat(text);
    case 'special':
      return 'error: ConstructorError';
    case 'str':
      return `str ${text}`;
    default:
      return showMoment(type, text);
  }
}

function show(argument) {
  if (/(?!\t)\p{Cc}/u.test(argument)) return 'error: ReaderError';
  const text = argument
    .replace(/(?:^| )#.*/, '')
    .replace(/^ +| +$/g, '')
    .replace(/^&[\w-]+(?: +|$)/, '');
  if (/^(['"])[\p{L}\d]*\1$/u.test(text)) return `str ${text.slice(1, -1)}`;
  if (text === '[]') return 'list []';
  if (text === '{}') return 'dict {}';
  if (text === '>' || text === '|') return 'str ';
  if (/\t|:(?: |$)|^[@%`'"]|^[-?](?: |$)|^[&*]$/.test(text)) return 'error: ScannerError';
  if (/^[,[\]{}]/.test(text)) return 'error: ParserError';
  if (text[0] === '*') return 'error: ComposerError';
  if (text[0] === '!') return 'error: ConstructorError';
  return showPlain(text);
}

for (const argument of process.argv.slice(2)) console.log(show(argument));
