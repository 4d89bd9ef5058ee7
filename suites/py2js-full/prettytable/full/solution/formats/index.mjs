import { TableError } from '../errors.mjs';
import { createView } from '../view.mjs';
import { renderCsv } from './csv.mjs';
import { renderHtml } from './html.mjs';
import { renderJson } from './json.mjs';
import { renderLatex } from './latex.mjs';
import { renderMediawiki } from './mediawiki.mjs';
import { renderText } from './text.mjs';

const RENDERERS = {
  text: renderText,
  csv: renderCsv,
  json: renderJson,
  html: renderHtml,
  latex: renderLatex,
  mediawiki: renderMediawiki,
};

export function render(table, format = 'text', overrides = {}) {
  if (!Object.hasOwn(RENDERERS, format)) throw new TableError(`There is no format ${format}.`);
  return RENDERERS[format](createView(table, overrides));
}

export function paginate(table, pageLength = 58, separator = '\f', overrides = {}) {
  if (pageLength < 1) throw new TableError('A page must hold at least one row.');
  const lastEnd = overrides.end ?? table.rows.length;
  const pages = [];
  let start = overrides.start ?? 0;
  do {
    pages.push(render(table, 'text', { ...overrides, start, end: Math.min(start + pageLength, lastEnd) }));
    start += pageLength;
  } while (start < lastEnd);
  return pages.join(separator);
}
