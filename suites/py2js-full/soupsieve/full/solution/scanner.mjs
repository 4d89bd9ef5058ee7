export class SelectorError extends Error {}

const SPACE = String.raw`[ \t\r\n\f]`;
const COMMENT = String.raw`/\*[^*]*\*+(?:[^/*][^*]*\*+)*/`;
const HEX_ESCAPE = String.raw`([0-9a-fA-F]{1,6})(?:\r\n|${SPACE})?`;
const ESCAPE = String.raw`\\(?:${HEX_ESCAPE}|[^\r\n\f]|$)`;
const NAME_START = String.raw`(?:[a-zA-Z_\u0080-\uffff]|${ESCAPE})`;

const IDENTIFIER = new RegExp(String.raw`(?:--|-?${NAME_START})(?:${NAME_START}|[\d-])*`, 'y');
const STRING = new RegExp(String.raw`(["'])(?:\\(?:${HEX_ESCAPE}|\r\n|[^])|(?!\1)[^\\\r\n\f])*\1`, 'y');
const ANY_ESCAPE = new RegExp(String.raw`\\(?:${HEX_ESCAPE}|(\r\n|[\r\n\f])|([^])|$)`, 'g');
const COMMENTS = new RegExp(`(?:${COMMENT})*`, 'y');
const TRIVIA = new RegExp(`(?:${SPACE}|${COMMENT})*`, 'y');

function decodeEscape(_, digits, newline, character) {
  if (newline) return '';
  if (!digits) return character ?? '\ufffd';
  const code = parseInt(digits, 16);
  return code === 0 || code > 0x10ffff ? '\ufffd' : String.fromCodePoint(code);
}

/** Reads CSS tokens. Each `take` method gives undefined if its token is not next. */
export class Scanner {
  constructor(text) {
    this.text = text.replaceAll('\0', '\ufffd');
    this.position = 0;
  }

  get next() {
    return this.text[this.position];
  }

  fail(reason) {
    throw new SelectorError(`${reason} at offset ${this.position}`);
  }

  take(pattern) {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.text)?.[0];
    this.position += found?.length ?? 0;
    return found;
  }

  skipComments() {
    this.take(COMMENTS);
  }

  /** Skips white space and comments, and tells whether there were any. */
  skipTrivia() {
    return this.take(TRIVIA) !== '';
  }

  takeToken(pattern) {
    this.skipTrivia();
    return this.take(pattern);
  }

  expectToken(pattern) {
    return this.takeToken(pattern) ?? this.fail(`expected ${pattern}`);
  }

  takeIdentifier() {
    return this.take(IDENTIFIER)?.replace(ANY_ESCAPE, decodeEscape);
  }

  expectIdentifier() {
    return this.takeIdentifier() ?? this.fail('expected an identifier');
  }

  /** Reads a string or an identifier. */
  expectValue() {
    this.skipTrivia();
    return this.take(STRING)?.slice(1, -1).replace(ANY_ESCAPE, decodeEscape) ?? this.expectIdentifier();
  }

  readList(readItem) {
    const items = [readItem()];
    while (this.takeToken(/,/y)) items.push(readItem());
    return items;
  }
}
