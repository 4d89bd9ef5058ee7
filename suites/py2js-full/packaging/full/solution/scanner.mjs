import { InvalidInputError } from './errors.mjs';

/** Reads tokens with sticky regular expressions, skipping the blanks before each. */
export class Scanner {
  constructor(text) {
    this.text = text;
    this.position = 0;
  }

  accept(pattern) {
    while (this.text[this.position] === ' ' || this.text[this.position] === '\t') this.position++;
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    if (!match) return null;
    this.position = pattern.lastIndex;
    return match[0];
  }

  expect(pattern) {
    const token = this.accept(pattern);
    if (token === null) throw new InvalidInputError(`Expected ${pattern} at offset ${this.position}.`);
    return token;
  }

  rest() {
    return this.expect(/.*/sy);
  }

  expectEnd() {
    this.expect(/\n?$/y);
  }
}
