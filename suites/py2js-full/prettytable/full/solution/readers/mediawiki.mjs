import { TableError } from '../errors.mjs';
import { Table } from '../table.mjs';

function* linesInsideTable(text) {
  let isInside = false;
  for (const line of text.split('\n').map((each) => each.trim())) {
    if (!isInside) isInside = line.startsWith('{|');
    else if (line.startsWith('|}')) return;
    else yield line;
  }
}

const splitCells = (line, separator) =>
  line
    .slice(1)
    .split(separator)
    .map((cell) => cell.trim());

export function fromMediawiki(text, options) {
  const table = new Table(null, options);
  const rows = [];
  for (const line of linesInsideTable(text)) {
    if (line.startsWith('!')) table.nameFields(splitCells(line, '!!'));
    else if (/^\|(?![-+])/.test(line)) rows.push(splitCells(line, '||'));
  }
  if (table.columns.length === 0) throw new TableError('The table has no field names.');
  table.addRows(rows);
  return table;
}
