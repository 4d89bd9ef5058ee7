import { Marker } from './markers.mjs';
import { normalizeName } from './names.mjs';
import { Scanner } from './scanner.mjs';
import { SpecifierSet } from './specifiers.mjs';

const NAME = /[a-z\d][\w.-]*\b/iy;
const SPECIFIER = /(?:===|[=~!<>]=|[<>])\s*[^\s,;)]*/y;

function parseExtras(scanner) {
  const extras = new Set();
  if (!scanner.accept(/\[/y) || scanner.accept(/\]/y)) return extras;
  do {
    extras.add(scanner.expect(NAME));
  } while (scanner.accept(/,/y));
  scanner.expect(/\]/y);
  return extras;
}

function parseSpecifiers(scanner) {
  const isParenthesized = scanner.accept(/\(/y);
  const texts = [];
  do {
    texts.push(scanner.accept(SPECIFIER) ?? '');
  } while (texts.at(-1) && scanner.accept(/,/y));
  if (isParenthesized) scanner.expect(/\)/y);
  return texts.join(',');
}

export class Requirement {
  constructor(text) {
    const scanner = new Scanner(text);
    this.name = scanner.expect(NAME);
    this.extras = parseExtras(scanner);
    this.url = scanner.accept(/@/y) ? scanner.expect(/[^ \t]+/y) : null;
    this.specifier = new SpecifierSet(this.url ? '' : parseSpecifiers(scanner));
    this.marker = scanner.accept(/;/y) ? new Marker(scanner.rest()) : null;
    scanner.expectEnd();
  }

  #extrasText() {
    return this.extras.size > 0 ? `[${[...this.extras].sort().join(',')}]` : '';
  }

  equals(other) {
    return (
      normalizeName(this.name) === normalizeName(other.name) &&
      this.#extrasText() === other.#extrasText() &&
      this.specifier.equals(other.specifier) &&
      this.url === other.url &&
      String(this.marker) === String(other.marker)
    );
  }

  toString() {
    const source = this.url ? `@ ${this.url}` : String(this.specifier);
    const condition = this.marker ? `${this.url ? ' ' : ''}; ${this.marker}` : '';
    return this.name + this.#extrasText() + source + condition;
  }
}
