import { Page } from './page.mjs';
import { writeString } from './strings.mjs';

const isLong = (key) => key !== undefined && (key === '' || key.includes('\n') || [...key].length > 122);

class Dumper {
  page = new Page();

  constructor(options) {
    this.options = options;
  }

  isBlock({ entries }) {
    const { style } = this.options;
    if (!entries?.length || style === 'flow') return false;
    return style === 'block' || entries.some(({ value }) => value.entries);
  }

  /** Writes a block collection whose first entry goes on the current line. */
  block({ entries }, indent) {
    const { page } = this;
    const deeper = indent + this.options.step;
    for (const [index, { key, value }] of entries.entries()) {
      if (index > 0) page.newLine(indent);
      if (key === undefined) page.write('-');
      else if (isLong(key)) {
        page.write('? ');
        this.inline(key, deeper, false);
        page.newLine(indent);
        page.write(':');
      } else this.#key(key, false);

      if (!this.isBlock(value)) {
        page.write(' ');
        this.inline(value, deeper, false);
      } else if (key === undefined || isLong(key)) {
        page.padTo(deeper);
        this.block(value, deeper);
      } else {
        const inner = value.brackets === '[]' ? indent : deeper;
        page.newLine(inner);
        this.block(value, inner);
      }
    }
  }

  /** Writes a scalar or flow collection whose further lines start at `indent`. */
  inline(node, indent, inFlow) {
    if (typeof node === 'string') writeString(this.page, node, { ...this.options, indent, inFlow });
    else if (node.entries) this.#flow(node, indent);
    else this.page.write(node.literal);
  }

  #flow({ brackets, entries }, indent) {
    const { page } = this;
    page.write(brackets[0]);
    for (const [index, { key, value }] of entries.entries()) {
      if (index > 0) page.write(',');
      if (page.column > this.options.width) page.newLine(indent);
      else if (index > 0) page.write(' ');
      if (isLong(key)) {
        page.write('? ');
        this.inline(key, indent + this.options.step, true);
        if (page.column > this.options.width) page.newLine(indent);
        else page.write(' ');
        page.write(': ');
      } else if (key !== undefined) {
        this.#key(key, true);
        page.write(' ');
      }
      this.inline(value, indent + this.options.step, true);
    }
    page.write(brackets[1]);
  }

  #key(key, inFlow) {
    writeString(this.page, key, { ...this.options, width: Infinity, indent: 0, inFlow });
    this.page.write(':');
  }
}

export function dump(root, options) {
  const dumper = new Dumper(options);
  if (dumper.isBlock(root)) dumper.block(root, 0);
  else dumper.inline(root, options.step, false);
  return dumper.page.text;
}
