import { TableError } from './errors.mjs';
import { DEFAULT_RULE_CHARACTERS } from './options.mjs';

const BASE_STYLE = {
  ...DEFAULT_RULE_CHARACTERS,
  header: true,
  border: true,
  hrules: 'FRAME',
  vrules: 'ALL',
  padding_width: 1,
  left_padding_width: 1,
  right_padding_width: 1,
};

const BOX_PARTS = [
  'horizontal_char',
  'vertical_char',
  'top_left_junction_char',
  'top_junction_char',
  'top_right_junction_char',
  'left_junction_char',
  'junction_char',
  'right_junction_char',
  'bottom_left_junction_char',
  'bottom_junction_char',
  'bottom_right_junction_char',
];

const boxStyle = (characters) => Object.fromEntries(BOX_PARTS.map((part, index) => [part, characters[index]]));

const STYLES = {
  DEFAULT: {},
  MSWORD_FRIENDLY: { hrules: 'NONE' },
  PLAIN_COLUMNS: { border: false, left_padding_width: 0, right_padding_width: 8 },
  SINGLE_BORDER: boxStyle('─│┌┬┐├┼┤└┴┘'),
  DOUBLE_BORDER: boxStyle('═║╔╦╗╠╬╣╚╩╝'),
  ORGMODE: {},
  MARKDOWN: { hrules: 'HEADER', junction_char: '|', horizontal_align_char: ':' },
};

/** Returns the options that a style sets, including its own name as `style`. */
export function styleOptions(name) {
  if (!(name in STYLES)) throw new TableError(`There is no style ${name}.`);
  return { ...BASE_STYLE, ...STYLES[name], style: name };
}
