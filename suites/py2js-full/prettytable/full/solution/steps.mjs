import { cellText } from './cells.mjs';
import { paginate, render } from './formats/index.mjs';
import { fromCsv } from './readers/csv.mjs';
import { fromHtml, fromHtmlOne } from './readers/html.mjs';
import { fromJson } from './readers/json.mjs';
import { fromMediawiki } from './readers/mediawiki.mjs';
import { styleOptions } from './styles.mjs';
import { Table } from './table.mjs';

const textLength = (cell) => [...cellText(cell)].length;

const NAMED_FUNCTIONS = {
  sort_key: {
    length: (row) => textLength(row[0]),
    last: (row) => row.at(-1),
  },
  row_filter: {
    short: (row) => textLength(row[0]) < 5,
    long: (row) => textLength(row.at(-1)) > 2,
  },
  custom_format: {
    angle: (field, cell) => `<${cellText(cell)}>`,
    label: (field, cell) => `${field}=${cellText(cell)}`,
  },
};

/** The result of each of these steps becomes the current table. */
const TABLE_MAKERS = {
  new: ({ args, keywords: { field_names: names, ...options } }) => new Table(args[0] ?? names, options),
  from_csv: ({ args, keywords }) => fromCsv(args[0], keywords),
  from_json: ({ args, keywords }) => fromJson(args[0], keywords),
  from_html_one: ({ args, keywords }) => fromHtmlOne(args[0], keywords),
  from_mediawiki: ({ args, keywords }) => fromMediawiki(args[0], keywords),
  from_html({ table, args, keywords, print }) {
    const tables = fromHtml(args[0], keywords);
    for (const each of tables) print(render(each));
    return tables.at(-1) ?? table;
  },
  slice: ({ table, args }) => (args.length === 1 ? table.slice(0, args[0]) : table.slice(...args)),
  index: ({ table, args }) => table.onlyRow(args[0]),
  copy: ({ table }) => table.copy(),
};

/** These steps change or print the current table. */
const TABLE_ACTIONS = {
  set: ({ table, keywords }) => table.configure(keywords),
  column: ({ table, args, keywords }) => table.configureColumn(args[0], keywords),
  set_style: ({ table, args }) => table.configure(styleOptions(args[0])),
  size: ({ table, print }) => print(`${table.rows.length} ${table.columns.length}`),
  print: ({ table, args, keywords, print }) => print(render(table, args[0] ?? keywords.out_format, keywords)),
  paginate({ table, args, keywords, print }) {
    const [pageLength = keywords.page_length, separator = keywords.line_break] = args;
    print(paginate(table, pageLength, separator, keywords));
  },
  add_row: ({ table, args, keywords }) => table.addRows([args[0] ?? keywords.row], keywords.divider),
  add_rows: ({ table, args, keywords }) => table.addRows(args[0] ?? keywords.rows, keywords.divider),
  add_divider: ({ table }) => table.addDivider(),
  add_column({ table, args, keywords }) {
    const [name = keywords.fieldname, cells = keywords.column, align = keywords.align, valign = keywords.valign] = args;
    table.addColumn(name, cells, align, valign);
  },
  add_autoindex: ({ table, args, keywords }) => table.addAutoindex(args[0] ?? keywords.fieldname),
  del_row: ({ table, args, keywords }) => table.deleteRow(args[0] ?? keywords.row_index),
  del_column: ({ table, args, keywords }) => table.deleteColumn(args[0] ?? keywords.fieldname),
  clear_rows: ({ table }) => table.clearRows(),
  clear: ({ table }) => table.clear(),
};

function splitArguments(values) {
  const last = values.at(-1);
  if (last === null || typeof last !== 'object' || Array.isArray(last)) return { args: values, keywords: {} };
  const entries = Object.entries(last).map(([name, value]) => [name, NAMED_FUNCTIONS[name]?.[value] ?? value]);
  return { args: values.slice(0, -1), keywords: Object.fromEntries(entries) };
}

export function runSteps(steps, print) {
  let table = null;
  for (const [name, ...values] of steps) {
    const context = { table, print, ...splitArguments(values) };
    if (name in TABLE_MAKERS) table = TABLE_MAKERS[name](context);
    else TABLE_ACTIONS[name](context);
  }
}
