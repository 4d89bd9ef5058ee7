import { Element } from './element.mjs';
import { list, listContent } from './lists.mjs';
import { code, empty, hashHeading, paragraph, quote, thematicBreak, underlinedHeading } from './rules.mjs';

/** In order of precedence. A rule returns false if it does not fit, and otherwise the text to put back, perhaps empty. */
const RULES = [empty, listContent, code, hashHeading, underlinedHeading, thematicBreak, list, quote, paragraph];

class Parser {
  constructor(mode) {
    this.mode = mode;
  }

  inMode(mode) {
    return new Parser(mode);
  }

  parse(parent, block) {
    do block = this.#applyRule(parent, block);
    while (block);
  }

  parseChunk(parent, chunk) {
    for (const block of chunk.split('\n\n')) this.parse(parent, block);
  }

  #applyRule(parent, block) {
    for (const rule of RULES) {
      const rest = rule(block, parent, this);
      if (rest !== false) return rest;
    }
  }
}

export function parseDocument(text) {
  const root = new Element('div');
  new Parser('document').parseChunk(root, `${text}\n\n`);
  return root;
}
