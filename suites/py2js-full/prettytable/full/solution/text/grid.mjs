import { hasAnyBorder, hasSideRules, paddingOf } from '../options.mjs';
import { justify, spaces, sum } from './measure.mjs';
import { wrapLine } from './wrap.mjs';

/** Each kind of rule names the options for its left end, inner junctions and right end. */
const RULE_JUNCTIONS = {
  aboveTitle: ['top_left_junction_char', 'horizontal_char', 'top_right_junction_char'],
  belowTitle: ['left_junction_char', 'top_junction_char', 'right_junction_char'],
  top: ['top_left_junction_char', 'top_junction_char', 'top_right_junction_char'],
  middle: ['left_junction_char', 'junction_char', 'right_junction_char'],
  bottom: ['bottom_left_junction_char', 'bottom_junction_char', 'bottom_right_junction_char'],
};

function blankLinesAbove(missing, valign) {
  return { t: 0, m: Math.floor(missing / 2), b: missing }[valign];
}

/** A grid draws the individual lines of a text table whose column widths are known. */
export class Grid {
  constructor(columns, widths, options) {
    this.columns = columns;
    this.widths = widths;
    this.options = options;
    this.padding = paddingOf(options);
    this.edge = hasSideRules(options) ? options.vertical_char : ' ';
  }

  rule(kind) {
    const { options } = this;
    if (!hasAnyBorder(options)) return '';
    const [left, inner, right] = RULE_JUNCTIONS[kind].map((name) => options[name] ?? options.junction_char);
    const body = this.columns
      .map((column, index) => this.#ruleSegment(column.align, this.#paddedWidth(this.widths[index])))
      .join(options.vrules === 'ALL' ? inner : options.horizontal_char);
    if (!options.border) return body;
    return hasSideRules(options) ? left + body + right : options.horizontal_char + body + options.horizontal_char;
  }

  titleLine(title) {
    const innerWidth = sum(this.widths.map((width) => this.#paddedWidth(width) + 1)) - 1;
    return this.edge + justify(this.#pad(title), innerWidth, 'c') + this.edge;
  }

  cellLine(texts) {
    const { options } = this;
    const cells = texts.map((text, index) => this.#pad(justify(text, this.widths[index], this.columns[index].align)));
    if (!hasAnyBorder(options)) return cells.join('');
    const body = cells.join(options.vrules === 'ALL' ? options.vertical_char : ' ');
    return options.border ? this.edge + body + this.edge : `${body} `;
  }

  rowLines(texts) {
    const blocks = texts.map((text, index) =>
      text.split('\n').flatMap((line) => wrapLine(line, this.widths[index], this.options.break_on_hyphens)),
    );
    const height = Math.max(1, ...blocks.map((block) => block.length));
    const offsets = blocks.map((block, index) => blankLinesAbove(height - block.length, this.columns[index].valign));
    return Array.from({ length: height }, (unused, line) =>
      this.cellLine(blocks.map((block, index) => block[line - offsets[index]] ?? '')),
    );
  }

  #pad(text) {
    return spaces(this.padding.left) + text + spaces(this.padding.right);
  }

  #paddedWidth(width) {
    return this.padding.left + width + this.padding.right;
  }

  #ruleSegment(align, width) {
    const marker = this.options.horizontal_align_char;
    let characters = Array(width).fill(this.options.horizontal_char);
    if (marker && align !== 'r') characters = [' ', marker, ...characters.slice(2)];
    if (marker && align !== 'l') characters = [...characters.slice(0, -2), marker, ' '];
    return characters.join('');
  }
}
