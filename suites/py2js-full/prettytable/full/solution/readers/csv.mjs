import { Table } from '../table.mjs';

/** Splits CSV text into records of stripped cells; a blank line is a record without cells. */
function parseRecords(text, delimiter) {
  const separator = `\\u{${delimiter.codePointAt(0).toString(16)}}`;
  const cellPattern = new RegExp(`(?:"((?:[^"]|"")*)"?)?([^${separator}\\n]*)(${separator}|\\n)`, 'guy');
  const terminated = text.endsWith('\n') ? text : `${text}\n`;
  const records = [];
  let cells = [];
  for (const [source, quoted = '', plain, terminator] of terminated.matchAll(cellPattern)) {
    const isBlankLine = cells.length === 0 && /^\r?\n$/.test(source);
    if (!isBlankLine) cells.push((quoted.replaceAll('""', '"') + plain).trim());
    if (terminator === '\n') {
      records.push(cells);
      cells = [];
    }
  }
  return records;
}

export function fromCsv(text, { delimiter, field_names: fieldNames, ...options }) {
  const records = parseRecords(text, delimiter);
  const table = new Table(null, options);
  table.nameFields(fieldNames ?? records.shift());
  table.addRows(records);
  return table;
}
