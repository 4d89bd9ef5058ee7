import { compareValues, formatCell } from './cells.mjs';

/** Sorts rows by the `sortby` field, which also removes their dividers. */
function sortRows(rows, table) {
  const { sortby, sort_key: sortKey, reversesort } = table.options;
  const sortIndex = table.fieldIndex(sortby);
  const direction = reversesort ? -1 : 1;
  return rows
    .map(({ cells }) => {
      const prefixed = [cells[sortIndex], ...cells];
      return { cells, key: sortKey ? sortKey(prefixed) : prefixed };
    })
    .sort((left, right) => direction * compareValues(left.key, right.key))
    .map(({ cells }) => ({ cells, divider: false }));
}

function selectRows(table) {
  const { start, end, oldsortslice, sortby, row_filter: rowFilter } = table.options;
  const cut = (rows) => rows.slice(start ?? 0, end ?? Infinity);
  let rows = oldsortslice ? cut(table.rows) : table.rows;
  if (rowFilter) rows = rows.filter((row) => rowFilter(row.cells));
  if (sortby) rows = sortRows(rows, table);
  return oldsortslice ? rows : cut(rows);
}

/** Returns what a table shows under temporary options: each row has raw `cells` and formatted `texts`. */
export function createView(source, overrides) {
  const table = source.copy();
  table.configure(overrides);
  const { options } = table;
  const isShown = (column) => !options.fields?.length || options.fields.includes(column.name);
  const columns = table.columns.filter(isShown);
  const rows = selectRows(table).map((row) => {
    const cells = row.cells.filter((cell, index) => isShown(table.columns[index]));
    return { cells, texts: cells.map((cell, index) => formatCell(cell, columns[index])), divider: row.divider };
  });
  return {
    options,
    columns,
    names: columns.map((column) => column.name),
    rows,
    holdsRows: table.rows.length > 0,
    isColored: table.isColored,
  };
}
