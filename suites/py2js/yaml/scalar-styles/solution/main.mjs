import { readFileSync } from 'node:fs';
import { YamlError, reportingErrors } from './errors.mjs';
import { writeJson } from './json.mjs';

const ESCAPES = new Map(
  Object.entries({
    0: '\0',
    a: '\x07',
    b: '\b',
    t: '\t',
    v: '\v',
    f: '\f',
    r: '\r',
    n: '\n',
    e: '\x1b',
    ' ': ' ',
    '"': '"',
    '/': '/',
    '\\': '\\',
    N: '\u0085',
    _: '\u00a0',
    L: '\u2028',
    P: '\u2029',
  }),
);

// An item is a quoted scalar if it has one, and then everything up to the next item.
const ITEM = /^-\s+('(?:''|[^'])*'(?!')|"(?:\\[^]|[^"\\])*")?(.*\n?(?:(?!- )(?:.*\n|.+))*)/gm;
const LINE_BREAK = / *\n[ \n]*/g;
const DOUBLE_QUOTED_PIECE = /\\\n[ \n]*|\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)| *\n[ \n]*/g;

const emptyLineFeeds = (gap) => gap.replace(/[^\n]/g, '').slice(1);
const foldBreak = (gap) => emptyLineFeeds(gap) || ' ';

function readDoubleQuoted(content) {
  return content.replace(DOUBLE_QUOTED_PIECE, (piece, code) => {
    if (code === undefined) return piece.startsWith('\\') ? emptyLineFeeds(piece) : foldBreak(piece);
    if (code.length > 1) return String.fromCodePoint(parseInt(code.slice(1), 16));
    if (!ESCAPES.has(code)) throw new YamlError('ScannerError');
    return ESCAPES.get(code);
  });
}

function readBlock(source) {
  const [header, ...rawLines] = source.replace(/\n$/, '').split('\n');
  const match = /^([|>])([-+][1-9]?|[1-9][-+]?|)(?: +#.*| *)$/.exec(header);
  if (!match) throw new YamlError('ScannerError');
  const [, style, flags] = match;
  const indent = Number(flags.replace(/[-+]/, '')) || (rawLines.find((line) => line.trim())?.search(/\S/) ?? Infinity);

  let text = '';
  let previous = null;
  let emptyLines = '';
  for (const line of rawLines.map((rawLine) => rawLine.slice(indent))) {
    if (line === '') {
      emptyLines += '\n';
      continue;
    }
    if (previous === null) text += emptyLines;
    else if (style === '>' && !previous.startsWith(' ') && !line.startsWith(' ')) text += emptyLines || ' ';
    else text += `\n${emptyLines}`;
    text += line;
    previous = line;
    emptyLines = '';
  }
  if (previous !== null && source.endsWith('\n') && !flags.includes('-')) text += '\n';
  return flags.includes('+') ? text + emptyLines : text;
}

function readItem([, quoted, rest]) {
  if (/\n(---|\.\.\.)\n/.test(quoted ?? '') || /\n[^\s#]/.test(rest)) throw new YamlError('ScannerError');
  if (quoted?.startsWith('"')) return readDoubleQuoted(quoted.slice(1, -1));
  if (quoted) return quoted.slice(1, -1).replace(LINE_BREAK, foldBreak).replaceAll("''", "'");
  if (/^['"@%`]/.test(rest)) throw new YamlError('ScannerError');
  if (/^[|>]/.test(rest)) return readBlock(rest);
  return rest.split(/\s#/)[0].trim().replace(LINE_BREAK, foldBreak);
}

const input = readFileSync(0, 'utf8').replace(/\r\n?/g, '\n');
reportingErrors(() => console.log(writeJson(Array.from(input.matchAll(ITEM), readItem))));
