import { YamlError, reportingErrors } from './errors.mjs';

const INTEGER = /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const DECIMAL_FLOAT = /^(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?$/;
const BASE_SIXTY_FLOAT = /^[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*$/;
const DATE = /^\d{4}-\d\d-\d\d$/;
const DATETIME = /^(\d{4})-(\d\d?)-(\d\d?)(?:[Tt]| +)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?: *(Z|[-+]\d\d?(?::\d\d)?))?$/;

const twoDigits = (number) => String(number).padStart(2, '0');
const unsignedDigits = (text) => text.replace(/^[-+]|_/g, '');
const spellings = (...words) =>
  words.flatMap((word) => [word, word[0].toUpperCase() + word.slice(1), word.toUpperCase()]);

function readInteger(text) {
  const digits = unsignedDigits(text).replace(/^0(?=\d)/, '0o');
  if (digits === '0x' || digits === '0b') throw new YamlError('ValueError');
  const magnitude = digits.split(':').reduce((total, part) => total * 60n + BigInt(part), 0n);
  return text.startsWith('-') ? -magnitude : magnitude;
}

function showFloat(text) {
  const parts = unsignedDigits(text).split(':').reverse();
  const magnitude = parts.reduce((total, part, place) => total + Number(part) * 60 ** place, 0);
  return `${text.startsWith('-') ? '-' : ''}${magnitude}${Number.isInteger(magnitude) ? '.0' : ''}`;
}

function requireExisting(date, time) {
  const written = `${date}T${time}.000Z`;
  if (date.startsWith('0000') || new Date(written).toJSON() !== written) throw new YamlError('ValueError');
}

function showZone(zone) {
  const [hours, minutes = 0] = zone.slice(1).split(':').map(Number);
  const offset = hours * 60 + minutes;
  if (offset >= 24 * 60) throw new YamlError('ValueError');
  return `${zone.startsWith('-') && offset > 0 ? '-' : '+'}${twoDigits(Math.floor(offset / 60))}:${twoDigits(offset % 60)}`;
}

function showDatetime(text) {
  const [, year, month, day, hour, minute, second, fraction = '', zone] = DATETIME.exec(text);
  const date = [year, month, day].map(twoDigits).join('-');
  const time = [hour, minute, second].map(twoDigits).join(':');
  requireExisting(date, time);
  const microseconds = fraction.slice(0, 6).padEnd(6, '0');
  return `${date} ${time}${Number(microseconds) === 0 ? '' : `.${microseconds}`}${zone ? showZone(zone) : ''}`;
}

function describe(text) {
  if (['', '~', ...spellings('null')].includes(text)) return 'NoneType None';
  if (spellings('yes', 'true', 'on').includes(text)) return 'bool True';
  if (spellings('no', 'false', 'off').includes(text)) return 'bool False';
  if (INTEGER.test(text)) return `int ${readInteger(text)}`;
  if (DECIMAL_FLOAT.test(text) || BASE_SIXTY_FLOAT.test(text)) return `float ${showFloat(text)}`;
  if (/^[-+]?\.(?:inf|Inf|INF)$/.test(text)) return text.startsWith('-') ? 'float -inf' : 'float inf';
  if (/^\.(?:nan|NaN|NAN)$/.test(text)) return 'float nan';
  if (DATE.test(text)) {
    requireExisting(text, '00:00:00');
    return `date ${text}`;
  }
  if (DATETIME.test(text)) return `datetime ${showDatetime(text)}`;
  if (text === '=' || text === '<<') throw new YamlError('ConstructorError');
  return `str ${text}`;
}

const FAULTS = [
  [/\t|:( |$)|^[@%`'"]|^[-?]( |$)/, 'ScannerError'],
  [/^[,[\]{}]/, 'ParserError'],
  [/^\*/, 'ComposerError'],
  [/^!/, 'ConstructorError'],
];

function evaluate(written) {
  if (/(?!\t)\p{Cc}/u.test(written)) throw new YamlError('ReaderError');
  const text = written.replace(/(^| )#.*/, '').replace(/^ *(&\w+ *)?| +$/g, '');
  if (/^(['"])\w*\1$/.test(text)) return `str ${text.slice(1, -1)}`;
  if (text === '[]') return 'list []';
  if (text === '{}') return 'dict {}';
  if (text === '|' || text === '>') return 'str ';
  const fault = FAULTS.find(([pattern]) => pattern.test(text));
  if (fault) throw new YamlError(fault[1]);
  return describe(text);
}

for (const text of process.argv.slice(2)) reportingErrors(() => console.log(evaluate(text)));
