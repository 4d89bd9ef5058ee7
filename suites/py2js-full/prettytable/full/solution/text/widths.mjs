import { paddingOf } from '../options.mjs';
import { displayWidth, sum, widestLine } from './measure.mjs';

function naturalWidth(column, texts, options) {
  const widestCell = texts.reduce((widest, text) => Math.max(widest, widestLine(text)), 0);
  const nameWidth = options.header && options.use_header_width ? widestLine(column.name) : 0;
  const markdownWidth = column.align === 'c' ? 3 : 1;
  return Math.max(
    Math.min(widestCell, column.max_width ?? Infinity),
    column.min_width ?? 0,
    nameWidth,
    options.style === 'MARKDOWN' ? markdownWidth : 0,
  );
}

function shrinkToFit(widths, padding, maxTableWidth) {
  const count = widths.length;
  const tableWidth = sum(widths) + count * (padding + 1) + 1;
  if (!maxTableWidth || tableWidth <= maxTableWidth) return widths;
  const markup = count * padding + count - 1;
  const scale = (maxTableWidth - markup) / (tableWidth - markup);
  return widths.map((width) => Math.max(1, Math.trunc(width * scale)));
}

function borderWidth(count, options) {
  if (options.border) return count + 1;
  return options.preserve_internal_border ? count : 0;
}

/** Returns the sum of column widths that the title and `min_table_width` call for. */
function requiredContentWidth(count, padding, options) {
  const titleEdges = options.vrules === 'NONE' ? 0 : 2;
  const titleWidth = options.title ? displayWidth(options.title) + padding + titleEdges : 0;
  return Math.max(titleWidth, options.min_table_width ?? 0) - count * padding - borderWidth(count, options);
}

function growTo(widths, required) {
  const scale = required / Math.max(1, sum(widths));
  const leading = widths.slice(0, -1).map((width) => Math.trunc(width * scale));
  return [...leading, required - sum(leading)];
}

export function columnWidths(columns, rows, options) {
  if (columns.length === 0) return [];
  const { left, right } = paddingOf(options);
  const widths = columns.map((column, index) =>
    naturalWidth(
      column,
      rows.map((row) => row.texts[index]),
      options,
    ),
  );
  const required = requiredContentWidth(widths.length, left + right, options);
  return required > sum(widths) ? growTo(widths, required) : shrinkToFit(widths, left + right, options.max_table_width);
}
