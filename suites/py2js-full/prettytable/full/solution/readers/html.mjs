import { TableError } from '../errors.mjs';
import { unescapeHtml } from '../html-entities.mjs';
import { Table } from '../table.mjs';

function findElements(html, tagPattern) {
  const pattern = new RegExp(`<(${tagPattern})(\\s[^>]*)?>(.*?)</\\1\\s*>`, 'gs');
  return Array.from(html.matchAll(pattern), ([, tag, attributes = '', content]) => ({ tag, attributes, content }));
}

function spannedCells({ attributes, content }) {
  const span = Number(/\scolspan\s*=\s*["']?(\d+)/.exec(attributes)?.[1]) || 1;
  return [unescapeHtml(content).trim(), ...Array(span - 1).fill('')];
}

function uniqueNames(names) {
  const unique = new Set();
  for (let name of names) {
    while (unique.has(name)) name += "'";
    unique.add(name);
  }
  return [...unique];
}

function readTable(html, options) {
  const table = new Table(null, options);
  for (const row of findElements(html, 'tr')) {
    const elements = findElements(row.content, 'th|td');
    const cells = elements.flatMap(spannedCells);
    if (elements.some((element) => element.tag === 'th')) table.nameFields(uniqueNames(cells));
    else table.addRows([cells]);
  }
  return table;
}

export function fromHtml(html, options) {
  return findElements(html, 'table').map((element) => readTable(element.content, options));
}

export function fromHtmlOne(html, options) {
  const tables = fromHtml(html, options);
  if (tables.length !== 1) throw new TableError('The HTML must hold exactly one table.');
  return tables[0];
}
