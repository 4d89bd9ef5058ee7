import { readFileSync } from 'node:fs';
import { Cursor, YamlError } from './cursor.mjs';

const MERGE = Symbol('merge');
const CONSTANTS = new Map([
  ['yes', true],
  ['true', true],
  ['Off', false],
  ['null', null],
  ['~', null],
  ['', null],
]);
const MARKER = /(?<=^|\n)(?:---|\.\.\.)(?=\s|$)/y;
const DASH = /-(?=\s|$)/y;
const COLON = /:(?=\s|$)/y;
const QUOTED = /'[^']*'|"[^"]*"/y;
const NOT_PLAIN = /[,[\]{}#&*!|>'"%@`]|[-?:](?=\s|$)/y;
const BLOCK_WORDS = /(?:[^\s:]|:(?=\S)| +(?=[^\s#:]|:\S))+/y;
const FLOW_WORDS = /(?:[^\s:,[\]{}]|:(?=[^\s,[\]{}])| +(?=[^\s#:,[\]{}]|:[^\s,[\]{}]))+/y;

const input = new Cursor(readFileSync(0, 'utf8'));
const anchors = new Map();

function fail(stage) {
  throw new YamlError(`${stage}Error`);
}

const atDocumentEnd = () => input.atEnd || Boolean(input.peek(MARKER));
const atLineStart = () => Boolean(input.peek(/(?<=(?:^|\n) *)/y));
const readName = () => (input.take(/[\w-]+(?=[\s,:?\]}]|$)/y) ?? fail('Scanner'))[0];

function failAtStrayText() {
  fail(input.peek(/[@%`]/y) ? 'Scanner' : 'Parser');
}

function readProperty(properties) {
  if (input.take(/&/y)) {
    if (properties.anchor) fail('Parser');
    properties.anchor = readName();
    if (anchors.has(properties.anchor)) fail('Composer');
    anchors.set(properties.anchor, null);
    return true;
  }
  const tag = input.take(/![^\s,\]}]*/y)?.[0];
  if (!tag) return false;
  if (properties.tag) fail('Parser');
  properties.tag = tag;
  return true;
}

function define({ anchor, tag }, value) {
  if (tag && typeof value !== { '!!str': 'string', '!!int': 'bigint' }[tag]) fail('Constructor');
  if (anchor) anchors.set(anchor, value);
  return value;
}

function scalar(text, plain, properties) {
  const implicit = plain && !properties.tag;
  if (implicit && text === '<<') return MERGE;
  if (implicit && CONSTANTS.has(text)) return define(properties, CONSTANTS.get(text));
  const isInteger = (implicit || properties.tag === '!!int') && /^-?\d+$/.test(text);
  return define(properties, isInteger ? BigInt(text) : text);
}

function buildMapping(entries) {
  const merged = entries.filter(([key]) => key === MERGE).flatMap(([, value]) => [value].flat().reverse());
  if (!merged.every((value) => value instanceof Map)) fail('Constructor');
  const own = entries.filter(([key]) => key !== MERGE).map(([key, value]) => [String(key), value]);
  return new Map([...merged.flatMap((mapping) => [...mapping]), ...own]);
}

function readPlain(words, parentIndent) {
  const lines = [input.take(words)?.[0] ?? failAtStrayText()];
  for (;;) {
    const end = input.position;
    const continues = input.take(/ *\n[ \n]*/y) && input.column > parentIndent && !atDocumentEnd();
    const line = continues && !input.peek(/#/y) && input.take(words);
    if (!line) {
      input.position = end;
      return lines.join(' ');
    }
    lines.push(line[0]);
  }
}

function readInline(words, parentIndent, properties) {
  if (input.take(/\*/y)) {
    const name = readName();
    if (properties.anchor || properties.tag) fail('Parser');
    return anchors.has(name) ? anchors.get(name) : fail('Composer');
  }
  if (input.take(/\[/y)) {
    const entries = readFlowEntries(/\]/y);
    return define(
      properties,
      entries.map((entry) => (entry.length > 1 ? buildMapping([entry]) : entry[0])),
    );
  }
  if (input.take(/\{/y)) {
    return define(properties, buildMapping(readFlowEntries(/\}/y).map(([key, value = null]) => [key, value])));
  }
  if (input.peek(/['"]/y)) return scalar((input.take(QUOTED) ?? fail('Scanner'))[0].slice(1, -1), false, properties);
  if (input.peek(NOT_PLAIN)) failAtStrayText();
  return scalar(readPlain(words, parentIndent), true, properties);
}

function readFlowNode(mayBeEmpty) {
  const properties = {};
  do input.skipBlanks();
  while (readProperty(properties));
  if (atDocumentEnd()) fail('Parser');
  if ((mayBeEmpty || properties.anchor || properties.tag) && input.peek(/[,\]}]/y)) return scalar('', true, properties);
  return readInline(FLOW_WORDS, -1, properties);
}

function readFlowEntries(closer) {
  const entries = [];
  for (input.skipBlanks(); !input.take(closer); input.skipBlanks()) {
    const start = input.position;
    const entry = [readFlowNode(false)];
    input.skipBlanks();
    if (input.take(/:/y)) {
      if (input.text.slice(start, input.position).includes('\n')) fail('Parser');
      entry.push(readFlowNode(true));
      input.skipBlanks();
    }
    entries.push(entry);
    if (!input.take(/,/y) && !input.peek(closer)) failAtStrayText();
  }
  return entries;
}

function atKey() {
  const start = input.position;
  input.take(/(?:[&!]\S+ +)*/y);
  const key = input.take(/'[^'\n]*'|"[^"\n]*"|\*[\w-]+/y) || (!input.peek(NOT_PLAIN) && input.take(BLOCK_WORDS));
  const found = key && input.take(/ *:(?=\s|$)/y);
  input.position = start;
  return Boolean(found);
}

function continuesAt(indent) {
  input.skipBlanks();
  if (atDocumentEnd()) return false;
  if (!atLineStart() || input.column > indent) failAtStrayText();
  return input.column === indent;
}

function failAtNonEntry() {
  fail(atKey() || input.peek(/[-?:](?=\s|$)|[,\]}]/y) ? 'Parser' : 'Scanner');
}

function readSequence(sharesKeyIndent) {
  const indent = input.column;
  const items = [];
  do {
    if (input.take(DASH)) items.push(readBlockNode(indent, 'item'));
    else if (sharesKeyIndent) break;
    else failAtNonEntry();
  } while (continuesAt(indent));
  return items;
}

function readMapping() {
  const indent = input.column;
  const entries = [];
  do {
    if (!atKey()) failAtNonEntry();
    const properties = {};
    while (readProperty(properties)) input.skipBlanks();
    const key = readInline(BLOCK_WORDS, Infinity, properties);
    input.take(/ *:/y);
    entries.push([key, readBlockNode(indent, 'value')]);
  } while (continuesAt(indent));
  return buildMapping(entries);
}

function readBlockNode(parentIndent, role) {
  const properties = {};
  do {
    input.skipBlanks();
    const startsLine = atLineStart();
    const dash = input.peek(DASH);
    const sharesKeyIndent = dash && role === 'value' && input.column === parentIndent;
    if (atDocumentEnd() || (startsLine && input.column <= parentIndent && !sharesKeyIndent)) {
      return scalar('', true, properties);
    }
    const mayOpenBlock = startsLine || (role === 'item' && !properties.anchor && !properties.tag);
    if (!mayOpenBlock && input.peek(/[-?:](?=\s|$)/y)) fail('Scanner');
    if (dash || atKey()) {
      if (!mayOpenBlock) fail('Scanner');
      return define(properties, dash ? readSequence(sharesKeyIndent) : readMapping());
    }
  } while (readProperty(properties));
  const value = readInline(BLOCK_WORDS, parentIndent, properties);
  input.take(/ */y);
  if (input.peek(COLON)) fail('Scanner');
  return value;
}

function readDocuments() {
  if (/[^\n -~]/.test(input.text)) fail('Reader');
  const documents = [];
  for (input.skipBlanks(); !input.atEnd; input.skipBlanks()) {
    const marker = input.take(MARKER)?.[0];
    if (marker === '...' && documents.length) continue;
    if (marker === '...' || (!marker && documents.length)) failAtStrayText();
    anchors.clear();
    documents.push(readBlockNode(-1, 'root'));
  }
  return documents;
}

function toJson(value) {
  if (value === MERGE) fail('Constructor');
  if (Array.isArray(value)) return `[${value.map(toJson).join(', ')}]`;
  if (!(value instanceof Map)) return typeof value === 'bigint' ? String(value) : JSON.stringify(value);
  return `{${[...value.keys()]
    .sort()
    .map((key) => `${toJson(key)}: ${toJson(value.get(key))}`)
    .join(', ')}}`;
}

try {
  for (const line of readDocuments().map(toJson)) console.log(line);
} catch (error) {
  if (!(error instanceof YamlError)) throw error;
  console.log(`error: ${error.message}`);
}
