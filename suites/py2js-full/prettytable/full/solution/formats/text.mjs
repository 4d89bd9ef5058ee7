import { cellText } from '../cells.mjs';
import { hasAnyBorder, hasSideRules, hasTopRule } from '../options.mjs';
import { Grid } from '../text/grid.mjs';
import { truncate } from '../text/measure.mjs';
import { columnWidths } from '../text/widths.mjs';
import { RESET_COLOR } from '../themes.mjs';

function capitalize(text) {
  const [first = '', ...rest] = text;
  return first.toUpperCase() + rest.join('').toLowerCase();
}

const HEADER_STYLES = {
  cap: capitalize,
  title: (name) => name.replace(/\p{Cased}+/gu, capitalize),
  upper: (name) => name.toUpperCase(),
  lower: (name) => name.toLowerCase(),
};

function applyNoneFormat(row, columns) {
  const texts = row.texts.map((text, index) => (text === cellText(null) ? (columns[index].none_format ?? text) : text));
  return { ...row, texts };
}

function* headLines(grid, names, options) {
  if (options.title) {
    if (hasSideRules(options)) yield grid.rule('aboveTitle');
    yield grid.titleLine(options.title);
  }
  if (hasTopRule(options)) yield grid.rule(options.title ? 'belowTitle' : 'top');
  if (options.header) {
    const styled = options.header_style ? names.map(HEADER_STYLES[options.header_style]) : names;
    yield grid.cellLine(styled.map((name, index) => truncate(name, grid.widths[index])));
    if (hasAnyBorder(options) && options.hrules !== 'NONE') yield grid.rule('middle');
  }
}

function* bodyLines(grid, rows, options) {
  for (const row of rows) {
    const isLast = row === rows.at(-1);
    yield* grid.rowLines(row.texts);
    if (options.border && options.hrules === 'ALL') yield grid.rule(isLast ? 'bottom' : 'middle');
    if (row.divider && !isLast) yield grid.rule('middle');
  }
  if (options.border && options.hrules === 'FRAME') yield grid.rule('bottom');
}

const withOrgEdges = (line) => `|${[...line].slice(1, -1).join('')}|`;

function drawTable(view) {
  const { options, columns, names } = view;
  if (!view.holdsRows && !(options.print_empty && options.border)) return '';
  const rows = view.rows.map((row) => applyNoneFormat(row, columns));
  const grid = new Grid(columns, columnWidths(columns, rows, options), options);
  const lines = [...headLines(grid, names, options), ...bodyLines(grid, rows, options)];
  return (options.style === 'ORGMODE' ? lines.map(withOrgEdges) : lines).join('\n');
}

export function renderText(view) {
  return drawTable(view) + (view.isColored ? RESET_COLOR : '');
}
