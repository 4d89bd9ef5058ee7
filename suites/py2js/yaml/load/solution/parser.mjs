import { YamlError } from './errors.mjs';

const plainLine = (character) => `(?!#)(?:${character})+(?: +(?!#)(?:${character})+)*`;
const BLOCK_PLAIN = new RegExp(plainLine(/[^\s:]|:(?=\S)/.source), 'y');
const FLOW_PLAIN = new RegExp(plainLine(/[^\s:,[\]{}]|:(?=[^\s,[\]{}])/.source), 'y');
const QUOTED = /'[^'\n]*'|"[^"\n]*"/y;
const BLOCK_KEY = new RegExp(`(${QUOTED.source}|(?![[{'"&*!@])${BLOCK_PLAIN.source}) *:(?!\\S)`, 'y');
const DASH = /-(?!\S)/y;
const BLANKS = /(?:\s|#.*)*/y;
const PROPERTY = /&[\w-]+|![^\s,[\]{}]*/y;

const CONSTANTS = new Map([
  ['yes', true],
  ['true', true],
  ['Off', false],
  ['null', null],
  ['~', null],
  ['', null],
]);

function scalarValue(text, isPlain, tag) {
  if (tag === '!!str') return text;
  if (tag === '!!int' || (isPlain && /^-?\d+$/.test(text))) return BigInt(text);
  return isPlain && CONSTANTS.has(text) ? CONSTANTS.get(text) : text;
}

/** Builds a mapping from its own entries and those that it merges in. */
function buildMapping(entries) {
  const sources = entries.filter(([key]) => key === '<<').flatMap(([, value]) => value);
  if (!sources.every((source) => source instanceof Map)) throw new YamlError('ConstructorError');
  const merged = sources.reverse().flatMap((source) => [...source]);
  return new Map([...merged, ...entries.filter(([key]) => key !== '<<')]);
}

/** Parses the text of one document. */
export class Parser {
  #text;
  #position = 0;
  #anchors = new Map();

  constructor(text) {
    this.#text = text;
  }

  parse() {
    const root = this.#blockNode(-1, false);
    this.#take(BLANKS);
    if (!this.#atEnd) throw new YamlError('ParserError');
    return root;
  }

  get #atEnd() {
    return this.#position === this.#text.length;
  }

  get #lineSoFar() {
    return this.#text.slice(this.#text.slice(0, this.#position).lastIndexOf('\n') + 1, this.#position);
  }

  get #column() {
    return this.#lineSoFar.length;
  }

  #peek(pattern) {
    pattern.lastIndex = this.#position;
    return pattern.exec(this.#text);
  }

  #take(pattern) {
    const match = this.#peek(pattern);
    if (match) this.#position += match[0].length;
    return match;
  }

  /** Skips blanks and comments, and then takes the symbol if it comes next. */
  #takeSymbol(symbol) {
    this.#take(BLANKS);
    const isNext = this.#text[this.#position] === symbol;
    if (isNext) this.#position++;
    return isNext;
  }

  /** Skips blanks and comments, and tells whether more text follows beyond the indentation. */
  #continuesBeyond(indent) {
    this.#take(BLANKS);
    return !this.#atEnd && this.#column > indent;
  }

  /** Reads any anchor and tag, and then the content that they apply to. */
  #withProperties(indent, readContent) {
    let anchor = null;
    let tag = null;
    while (this.#continuesBeyond(indent) && this.#peek(PROPERTY)) {
      const [property] = this.#take(PROPERTY);
      if (property.startsWith('!')) tag = property;
      else anchor = property.slice(1);
    }
    if (this.#anchors.has(anchor)) throw new YamlError('ComposerError');
    if (anchor !== null) this.#anchors.set(anchor, null);
    const value = readContent(tag);
    if (anchor !== null) this.#anchors.set(anchor, value);
    const isTagHonoured =
      (tag === '!!str' && typeof value === 'string') || (tag === '!!int' && typeof value === 'bigint');
    if (tag !== null && !isTagHonoured) throw new YamlError('ConstructorError');
    return value;
  }

  #blockNode(indent, isMappingValue) {
    return this.#withProperties(indent, (tag) => {
      if (!this.#continuesBeyond(indent)) {
        const isLevelSequence = isMappingValue && this.#column === indent && this.#peek(DASH);
        return isLevelSequence ? this.#blockSequence() : scalarValue('', true, tag);
      }
      if (this.#peek(DASH) || this.#peek(BLOCK_KEY)) {
        if (isMappingValue && this.#lineSoFar.trim() !== '') throw new YamlError('ScannerError');
        return this.#peek(DASH) ? this.#blockSequence() : this.#blockMapping();
      }
      if (this.#peek(/[\]},]/y)) throw new YamlError('ParserError');
      const value = this.#inlineContent(BLOCK_PLAIN, indent, tag);
      if (this.#peek(/ *:(?!\S)/y)) throw new YamlError('ScannerError');
      return value;
    });
  }

  #blockSequence() {
    const indent = this.#column;
    const items = [];
    while (this.#continuesBeyond(indent - 1) && this.#column === indent && this.#take(DASH)) {
      items.push(this.#blockNode(indent, false));
    }
    return items;
  }

  #blockMapping() {
    const indent = this.#column;
    const entries = [];
    while (this.#continuesBeyond(indent - 1)) {
      if (this.#column > indent || this.#peek(DASH)) throw new YamlError('ParserError');
      const key = this.#take(BLOCK_KEY)?.[1];
      if (key === undefined) throw new YamlError('ScannerError');
      entries.push([key.replace(/^(['"])(.*)\1$/, '$2'), this.#blockNode(indent, true)]);
    }
    return buildMapping(entries);
  }

  #inlineContent(plainPattern, indent, tag) {
    if (this.#takeSymbol('[')) {
      return this.#flowEntries(']').map((entry) => (entry.length === 2 ? buildMapping([entry]) : entry[0]));
    }
    if (this.#takeSymbol('{'))
      return buildMapping(this.#flowEntries('}').map(([key, value = null]) => [String(key), value]));
    const alias = this.#take(/\*([\w-]+)/y)?.[1];
    if (alias !== undefined) {
      if (!this.#anchors.has(alias)) throw new YamlError('ComposerError');
      return this.#anchors.get(alias);
    }
    const quoted = this.#take(QUOTED);
    if (quoted) return scalarValue(quoted[0].slice(1, -1), false, tag);
    if (this.#peek(/['"@%`&*]/y)) throw new YamlError('ScannerError');
    return scalarValue(this.#plainText(plainPattern, indent), true, tag);
  }

  #plainText(pattern, indent) {
    const lines = [];
    while (this.#peek(pattern) && this.#column > indent) {
      lines.push(this.#take(pattern)[0]);
      this.#take(/\s*/y);
    }
    return lines.join(' ');
  }

  #flowNode() {
    return this.#withProperties(-1, (tag) => this.#inlineContent(FLOW_PLAIN, -1, tag));
  }

  /** Reads the entries of a flow collection. Each is a lone node, or a key and its value. */
  #flowEntries(closer) {
    const entries = [];
    while (!this.#takeSymbol(closer)) {
      if (entries.length > 0 && !this.#takeSymbol(',')) throw new YamlError('ParserError');
      if (this.#takeSymbol(closer)) break;
      if (this.#peek(/,/y)) throw new YamlError('ParserError');
      const node = this.#flowNode();
      entries.push(this.#takeSymbol(':') ? [String(node), this.#flowNode()] : [node]);
    }
    return entries;
  }
}
