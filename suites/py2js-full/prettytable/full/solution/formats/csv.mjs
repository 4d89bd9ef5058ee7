export function renderCsv({ options, names, rows }) {
  const { delimiter = ',', quotechar: quote = '"', lineterminator: terminator = '\r\n' } = options;

  function encodeCell(cell, isAlone) {
    const text = String(cell ?? '');
    const needsQuotes = text === '' ? isAlone : [delimiter, quote, '\n', '\r'].some((mark) => text.includes(mark));
    return needsQuotes ? quote + text.split(quote).join(quote + quote) + quote : text;
  }

  const records = rows.map((row) => row.cells);
  if (options.header) records.unshift(names);
  return records
    .map((record) => record.map((cell) => encodeCell(cell, record.length === 1)).join(delimiter) + terminator)
    .join('');
}
