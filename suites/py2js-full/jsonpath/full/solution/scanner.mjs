import { InputError } from './errors.mjs';

const SPACE = /[ \t\r\n]*/y;
const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/sy;
const SINGLE_TO_DOUBLE_QUOTED = new Map([
  ["\\'", "'"],
  ['"', '\\"'],
]);

export class Scanner {
  constructor(text) {
    this.text = text;
    this.position = 0;
  }

  get atEnd() {
    return this.position === this.text.length;
  }

  fail(reason) {
    throw new InputError(`${reason} at offset ${this.position}`);
  }

  /** Consumes a string or a match of a sticky pattern and returns it, or returns undefined. */
  take(pattern) {
    let found;
    if (pattern instanceof RegExp) {
      pattern.lastIndex = this.position;
      found = pattern.exec(this.text)?.[0];
    } else if (this.text.startsWith(pattern, this.position)) {
      found = pattern;
    }
    this.position += found?.length ?? 0;
    return found;
  }

  skipSpace() {
    this.take(SPACE);
  }

  /** Works like `take`, but also consumes the white space before a match. */
  takeToken(pattern) {
    const start = this.position;
    this.skipSpace();
    const found = this.take(pattern);
    if (found === undefined) this.position = start;
    return found;
  }

  expectToken(pattern) {
    return this.takeToken(pattern) ?? this.fail(`expected ${pattern}`);
  }

  /** Reads one or more items between commas, and then the closing bracket. */
  readList(readItem, closing) {
    const items = [];
    do {
      this.skipSpace();
      items.push(readItem());
    } while (this.takeToken(','));
    this.expectToken(closing);
    return items;
  }

  /** Consumes a string literal and returns its value, or returns undefined. */
  takeString() {
    const literal = this.take(STRING);
    if (literal === undefined) return undefined;
    let body = literal.slice(1, -1);
    if (literal.startsWith("'")) {
      body = body.replace(/\\.|"/gs, (piece) =>
        piece === '\\"' ? this.fail('invalid escape') : (SINGLE_TO_DOUBLE_QUOTED.get(piece) ?? piece),
      );
    }
    let value;
    try {
      value = JSON.parse(`"${body}"`);
    } catch {
      this.fail('invalid string');
    }
    return value.isWellFormed() ? value : this.fail('unpaired surrogate');
  }
}
