export class YamlError extends Error {}

export class Cursor {
  constructor(text) {
    this.text = text.replace(/\r\n?/g, '\n');
    this.position = 0;
  }

  get atEnd() {
    return this.position >= this.text.length;
  }

  get column() {
    return this.position && this.position - this.text.lastIndexOf('\n', this.position - 1) - 1;
  }

  peek(pattern) {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text);
  }

  take(pattern) {
    const match = this.peek(pattern);
    if (match) this.position += match[0].length;
    return match;
  }

  skipBlanks() {
    this.take(/(?:[ \n]|#.*)*/y);
  }
}
