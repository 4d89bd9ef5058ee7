/** A node of the document tree. A code block is a `pre` whose text is its code. */
export class Element {
  children = [];
  tail = '';

  constructor(tag, text = '') {
    this.tag = tag;
    this.text = text;
  }

  get last() {
    return this.children.at(-1);
  }

  get isList() {
    return this.tag === 'ul' || this.tag === 'ol';
  }

  add(tag, text) {
    this.children.push(new Element(tag, text));
    return this.last;
  }

  /** Moves the text, if any, into a first paragraph. */
  wrap() {
    if (this.text) this.children.unshift(new Element('p', this.text));
    this.text = '';
  }
}
