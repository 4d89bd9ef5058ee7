import { cellText } from './cells.mjs';
import { TableError } from './errors.mjs';
import { checkedOption, DEFAULT_COLUMN_OPTIONS, DEFAULT_TABLE_OPTIONS, isColumnOption } from './options.mjs';
import { themedRuleCharacters } from './themes.mjs';

function requireUnique(names) {
  if (new Set(names).size !== names.length) throw new TableError('Field names must be unique.');
}

/** A table holds columns with their own options, rows with their dividers, and table-wide options. */
export class Table {
  columns = [];
  rows = [];
  options = { ...DEFAULT_TABLE_OPTIONS };

  /** Fields start from these options when they are named, so that readers can pass on theirs. */
  initialColumnOptions = { ...DEFAULT_COLUMN_OPTIONS };

  constructor(fieldNames, { theme, ...options } = {}) {
    this.isColored = theme !== undefined;
    if (fieldNames) this.nameFields(fieldNames);
    this.configure(options);
    if (this.isColored) this.configure({ theme });
    for (const name of Object.keys(options).filter(isColumnOption)) {
      this.initialColumnOptions[name] = checkedOption(name, options[name], this.fieldNames);
    }
  }

  get fieldNames() {
    return this.columns.map((column) => column.name);
  }

  nameFields(values) {
    const names = values.map(cellText);
    const hasShape = this.columns.length > 0 || this.rows.length > 0;
    if (hasShape && names.length !== this.columns.length) throw new TableError('The number of names is wrong.');
    requireUnique(names);
    this.columns = names.map((name, index) => {
      const { align, valign } = this.columns[index] ?? this.initialColumnOptions;
      return { ...this.initialColumnOptions, name, align, valign };
    });
  }

  configure(options) {
    for (const [name, value] of Object.entries(options)) {
      if (name === 'field_names') this.nameFields(value);
      else if (name === 'theme') this.#applyTheme(value);
      else this.#setOption(name, value, isColumnOption(name) ? this.columns : [this.options]);
    }
  }

  configureColumn(field, options) {
    const targets = this.columns.filter((column) => column.name === field);
    for (const [name, value] of Object.entries(options)) this.#setOption(name, value, targets);
  }

  addRows(rows, divider = false) {
    for (const cells of rows) {
      if (this.columns.length === 0) this.nameFields(cells.map((cell, index) => `Field ${index + 1}`));
      if (cells.length !== this.columns.length) throw new TableError('The length of the row is wrong.');
      this.rows.push({ cells: [...cells], divider: false });
    }
    if (divider && rows.length > 0) this.addDivider();
  }

  addDivider() {
    if (this.rows.length > 0) this.rows.at(-1).divider = true;
  }

  addColumn(name, cells, align = 'c', valign = 't') {
    if (this.columns.length === 0 && this.rows.length === 0) {
      this.rows = cells.map(() => ({ cells: [], divider: false }));
    }
    this.#insertColumn(this.columns.length, name, cells);
    this.configureColumn(name, { align, valign });
  }

  addAutoindex(name = 'Index') {
    this.#insertColumn(
      0,
      name,
      this.rows.map((row, index) => index + 1),
    );
  }

  deleteRow(position) {
    this.#requireRow(position);
    this.rows.splice(position, 1);
  }

  deleteColumn(name) {
    const index = this.fieldIndex(name);
    this.columns.splice(index, 1);
    for (const row of this.rows) row.cells.splice(index, 1);
  }

  clearRows() {
    this.rows = [];
  }

  clear() {
    this.clearRows();
    this.columns = [];
  }

  fieldIndex(name) {
    const index = this.fieldNames.indexOf(name);
    if (index < 0) throw new TableError(`There is no field ${name}.`);
    return index;
  }

  copy() {
    return Object.assign(new Table(), this, {
      columns: this.columns.map((column) => ({ ...column })),
      rows: this.rows.map(({ cells, divider }) => ({ cells: [...cells], divider })),
      options: { ...this.options },
    });
  }

  slice(start, stop) {
    return this.#copyWithRows(this.rows.slice(start ?? 0, stop ?? Infinity));
  }

  onlyRow(position) {
    this.#requireRow(position);
    return this.#copyWithRows([this.rows.at(position)]);
  }

  #copyWithRows(rows) {
    const table = this.copy();
    table.rows = rows.map(({ cells }) => ({ cells: [...cells], divider: false }));
    return table;
  }

  #setOption(name, value, targets) {
    const checked = checkedOption(name, value, this.fieldNames);
    for (const target of targets) target[name] = checked;
  }

  #applyTheme(theme) {
    if (this.isColored) Object.assign(this.options, themedRuleCharacters(theme));
  }

  #insertColumn(position, name, cells) {
    if (cells.length !== this.rows.length) throw new TableError('The length of the column is wrong.');
    requireUnique([...this.fieldNames, name]);
    this.columns.splice(position, 0, { ...DEFAULT_COLUMN_OPTIONS, name });
    this.rows.forEach((row, index) => row.cells.splice(position, 0, cells[index]));
  }

  #requireRow(position) {
    if (this.rows.at(position) === undefined) throw new TableError(`There is no row ${position}.`);
  }
}
