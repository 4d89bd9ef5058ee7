// Renders JSON data as a plain-text or HTML table.

import { readFileSync } from 'node:fs';

const HTML_STYLES = ['auto', 'horizontal', 'vertical'];
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#x27;' };

/** Parses valid JSON, with objects as Maps so that members keep their order. */
function parseJson(text) {
  const tokens = text.match(/"(?:[^"\\]|\\.)*"|[[\]{}]|[^\s,:[\]{}"]+/g);
  let position = 0;

  function readUntil(closer, readItem) {
    const items = [];
    while (tokens[position] !== closer) items.push(readItem());
    position++;
    return items;
  }

  function readValue() {
    const token = tokens[position++];
    if (token === '[') return readUntil(']', readValue);
    if (token === '{') return new Map(readUntil('}', () => [readValue(), readValue()]));
    return /^["tfn]/.test(token) ? JSON.parse(token) : BigInt(token);
  }

  return readValue();
}

function tableOfRecords(records) {
  const headers = [...records[0].keys()].sort();
  const rows = records.map((record) => headers.map((header) => record.get(header) ?? null));
  return { headers, rows };
}

function tableOfArrays(arrays) {
  const length = Math.max(...arrays.map((array) => array.length));
  const rows = arrays.map((array) => Array.from({ length }, (_, index) => array[index] ?? null));
  return { headers: [], rows };
}

function makeTable(data) {
  if (data instanceof Map) return tableOfRecords([data]);
  if (data.length === 0) return { headers: [], rows: [] };
  if (data[0] instanceof Map) return tableOfRecords(data);
  return tableOfArrays(Array.isArray(data[0]) ? data : [data]);
}

function columnsOf(rows) {
  return (rows[0] ?? []).map((_, index) => rows.map((row) => row[index]));
}

function quote(text) {
  if (text.includes("'") && !text.includes('"')) return `"${text}"`;
  return `'${text.replaceAll("'", "\\'")}'`;
}

function literal(value) {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  const members = [...value].map(([key, item]) => `${quote(key)}: ${literal(item)}`);
  return `{${members.join(', ')}}`;
}

function cellText(value) {
  return typeof value === 'string' ? value : literal(value);
}

function shorten(text, maxLength) {
  return maxLength > 0 && text.length > maxLength ? `${text.slice(0, maxLength - 3)}...` : text;
}

function centre(text, width) {
  const half = (width - text.length) / 2;
  const left = width % 2 === 1 ? Math.ceil(half) : Math.floor(half);
  return (' '.repeat(left) + text).padEnd(width);
}

function renderText(data, withHeaders, maxLength) {
  const { headers, rows } = makeTable(data);
  const hasHeaders = withHeaders && headers.length > 0;
  const shownRows = hasHeaders ? [headers, ...rows] : rows;
  const texts = shownRows.map((row) => row.map((cell) => shorten(cellText(cell), maxLength)));
  const widths = columnsOf(texts).map((column) => Math.max(...column.map((text) => text.length)));
  const lines = texts.map((row) => row.map((text, index) => centre(text, widths[index])).join(' | '));
  if (hasHeaders) lines.splice(1, 0, widths.map((width) => '-'.repeat(width)).join('-|-'));
  return lines.join('\n');
}

function escapeHtml(text) {
  return text.replace(/[&<>"']/g, (char) => ENTITIES[char]);
}

function cellHtml(value, depth) {
  const nests = depth > 1 && (Array.isArray(value) || value instanceof Map);
  return nests ? htmlPieces(value, 'auto', true, depth - 1).join('\n') : escapeHtml(cellText(value));
}

function wrapEach(tag, contents) {
  return `<${tag}>${contents.join(`</${tag}><${tag}>`)}</${tag}>`;
}

function horizontalPieces(headers, rows) {
  const head = headers.length > 0 ? ['<thead>', `<tr>${wrapEach('th', headers)}</tr>`, '</thead>'] : [];
  return [...head, '<tbody>', ...rows.map((row) => `<tr>${wrapEach('td', row)}</tr>`), '</tbody>'];
}

function verticalPieces(headers, rows) {
  return columnsOf(rows).map((column, index) => {
    const header = headers.length > 0 ? `<th>${headers[index]}</th>` : '';
    return `<tr>${header}${wrapEach('td', column)}</tr>`;
  });
}

function htmlPieces(data, style, withHeaders, depth) {
  const table = makeTable(data);
  const headers = withHeaders ? table.headers.map(escapeHtml) : [];
  const rows = table.rows.map((row) => row.map((cell) => cellHtml(cell, depth)));
  const isHorizontal = style === 'auto' ? rows.length > 1 : style === 'horizontal';
  const layOut = isHorizontal ? horizontalPieces : verticalPieces;
  return ['<table>', ...layOut(headers, rows), '</table>'];
}

const [style, headerMode, limit, spacing] = process.argv.slice(2);
const data = parseJson(readFileSync(0, 'utf8'));
const withHeaders = headerMode === 'headers';
if (style === 'text') {
  console.log(renderText(data, withHeaders, Number(limit)));
} else if (HTML_STYLES.includes(style)) {
  const pieces = htmlPieces(data, style, withHeaders, Number(limit));
  console.log(pieces.join(spacing === 'lines' ? '\n' : ''));
} else {
  console.log('error: ValueError');
}
