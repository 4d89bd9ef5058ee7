/** The text written so far. */
export class Page {
  text = '';
  column = 0;

  /** Adds text that has no line feed. */
  write(text) {
    this.text += text;
    this.column += [...text].length;
  }

  padTo(column) {
    this.write(' '.repeat(column - this.column));
  }

  newLine(indent, count = 1) {
    this.text += '\n'.repeat(count);
    this.column = 0;
    this.padTo(indent);
  }
}
