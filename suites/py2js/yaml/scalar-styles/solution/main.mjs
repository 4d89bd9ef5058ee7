import { readFileSync } from 'node:fs';
import { Cursor, YamlError } from './cursor.mjs';

const ESCAPES = {
  0: '\0',
  a: '\x07',
  b: '\b',
  t: '\t',
  n: '\n',
  v: '\v',
  f: '\f',
  r: '\r',
  e: '\x1b',
  ' ': ' ',
  '"': '"',
  '/': '/',
  '\\': '\\',
  N: '\x85',
  _: '\xa0',
  L: '\u2028',
  P: '\u2029',
};

const input = new Cursor(readFileSync(0, 'utf8'));

function fail() {
  throw new YamlError('ScannerError');
}

const emptyLinesIn = (gap) => '\n'.repeat(gap.split('\n').length - 2);
const foldGap = (gap) => (gap.includes('\n') ? emptyLinesIn(gap) || ' ' : gap);

function unescape(sequence) {
  if (sequence[0] === '\n') return emptyLinesIn(sequence);
  if (sequence.length === 1) return ESCAPES[sequence] ?? fail();
  const code = parseInt(sequence.slice(1), 16);
  return code <= 0x10ffff ? String.fromCodePoint(code) : fail();
}

function readQuoted() {
  const [source] = input.take(/'(?:''|[^'])*'(?!')|"(?:\\[^]|[^"\\])*"/y) ?? fail();
  if (/\n(?:---|\.\.\.)\s/.test(source)) fail();
  const body = source.slice(1, -1);
  if (source[0] === "'") return body.replace(/\s+/g, foldGap).replaceAll("''", "'");
  const escapeOrGap = /\\(\n\s*|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)|\s+/g;
  return body.replace(escapeOrGap, (whole, sequence) => (sequence ? unescape(sequence) : foldGap(whole)));
}

function readPlain() {
  if (input.peek(/[@%`]/y)) fail();
  const [source] = input.take(/\S+(?:(?:[ \n]* |\t)(?!#)\S+)*/y);
  if (/:(?:\s|$)/.test(source)) fail();
  return source.replace(/\s+/g, foldGap);
}

function readBlock() {
  const [, style, flags] = input.take(/([|>])([+-][1-9]?|[1-9][+-]?|)(?: +(?:#.*)?)?(?:\n|$)/y) ?? fail();
  const leadingLines = input.peek(/[ \n]*/y)[0].split('\n');
  const indent = Number(/\d/.exec(flags)?.[0] ?? Math.max(1, ...leadingLines.map((line) => line.length)));
  const emptyLine = new RegExp(` {0,${indent}}\\n`, 'y');
  const textLine = new RegExp(` {${indent}}(.+)(\\n?)`, 'y');
  let text = '';
  let previous = null;
  let lineEnd = '';
  let empties = '';
  for (;;) {
    while (input.take(emptyLine)) empties += '\n';
    const match = input.take(textLine);
    if (!match) break;
    const folds = style === '>' && previous !== null && !/^\s/.test(previous) && !/^\s/.test(match[1]);
    text += (folds ? empties || ' ' : lineEnd + empties) + match[1];
    [, previous, lineEnd] = match;
    empties = '';
  }
  if (flags.includes('-')) return text;
  return text + lineEnd + (flags.includes('+') ? empties : '');
}

function readItem() {
  if (input.column !== 0 || !input.take(/-(?=\s|$)/y)) fail();
  input.skipBlanks();
  if (input.atEnd || input.column === 0) return null;
  if (input.peek(/['"]/y)) return readQuoted();
  return input.peek(/[|>]/y) ? readBlock() : readPlain();
}

const asciiJson = (value) =>
  JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

try {
  const items = [];
  for (input.skipBlanks(); !input.atEnd; input.skipBlanks()) items.push(readItem());
  console.log(items.length ? `[${items.map(asciiJson).join(', ')}]` : 'null');
} catch (error) {
  if (!(error instanceof YamlError)) throw error;
  console.log(`error: ${error.message}`);
}
