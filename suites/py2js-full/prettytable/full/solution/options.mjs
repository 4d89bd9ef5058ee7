import { TableError } from './errors.mjs';
import { displayWidth } from './text/measure.mjs';

/** A specific junction that is null falls back to `junction_char`. */
export const DEFAULT_RULE_CHARACTERS = {
  horizontal_char: '-',
  vertical_char: '|',
  junction_char: '+',
  horizontal_align_char: null,
  top_left_junction_char: null,
  top_junction_char: null,
  top_right_junction_char: null,
  left_junction_char: null,
  right_junction_char: null,
  bottom_left_junction_char: null,
  bottom_junction_char: null,
  bottom_right_junction_char: null,
};

const DEFAULT_FLAGS = {
  header: true,
  use_header_width: true,
  border: true,
  preserve_internal_border: false,
  reversesort: false,
  oldsortslice: false,
  print_empty: true,
  break_on_hyphens: true,
  format: false,
  xhtml: false,
  escape_header: true,
  escape_data: true,
};

export const DEFAULT_TABLE_OPTIONS = {
  ...DEFAULT_RULE_CHARACTERS,
  ...DEFAULT_FLAGS,
  hrules: 'FRAME',
  vrules: 'ALL',
  padding_width: 1,
};

export const DEFAULT_COLUMN_OPTIONS = {
  align: 'c',
  valign: 't',
  max_width: null,
  min_width: null,
  int_format: null,
  float_format: null,
  custom_format: null,
  none_format: null,
};

const NON_NEGATIVE_OPTIONS = [
  'start',
  'end',
  'max_width',
  'min_width',
  'max_table_width',
  'min_table_width',
  'padding_width',
  'left_padding_width',
  'right_padding_width',
];

const oneOf =
  (...allowed) =>
  (value) =>
    allowed.includes(value);
const matching = (pattern) => (value) => typeof value === 'string' && pattern.test(value);
const sharedBy = (names, validator) => Object.fromEntries(names.map((name) => [name, validator]));

const VALIDATORS = {
  ...sharedBy(Object.keys(DEFAULT_FLAGS), oneOf(true, false, 0, 1)),
  ...sharedBy(Object.keys(DEFAULT_RULE_CHARACTERS), (value) => displayWidth(String(value)) === 1),
  ...sharedBy(NON_NEGATIVE_OPTIONS, (value) => value >= 0),
  align: oneOf('l', 'c', 'r'),
  valign: oneOf('t', 'm', 'b'),
  header_style: oneOf('cap', 'title', 'upper', 'lower'),
  int_format: matching(/^\d*$/),
  float_format: matching(/^(\d*\.\d*)?$/),
  sortby: (field, fieldNames) => fieldNames.includes(field),
  fields: (fields, fieldNames) => [...fields].every((field) => fieldNames.includes(field)),
};

export const isColumnOption = (name) => name in DEFAULT_COLUMN_OPTIONS;

/** Returns the value to store for an option; null stands for the option's default. */
export function checkedOption(name, value, fieldNames) {
  if (value === null) return DEFAULT_COLUMN_OPTIONS[name] ?? DEFAULT_TABLE_OPTIONS[name] ?? null;
  if (name in VALIDATORS && !VALIDATORS[name](value, fieldNames)) {
    throw new TableError(`The value of ${name} is invalid.`);
  }
  return value;
}

export function paddingOf(options) {
  return {
    left: options.left_padding_width ?? options.padding_width,
    right: options.right_padding_width ?? options.padding_width,
  };
}

export const hasSideRules = (options) => options.border && options.vrules !== 'NONE';
export const hasTopRule = (options) => options.border && ['FRAME', 'ALL'].includes(options.hrules);
export const hasAnyBorder = (options) => options.border || options.preserve_internal_border;
