const DIGITS = '\\d[\\d_]*';
const EXPONENT = '([eE][+-]\\d+)?';
const SIXTY = '(:[0-5]?\\d)+';

const FORMS = [
  '|~|null|Null|NULL',
  'yes|Yes|YES|no|No|NO|true|True|TRUE|false|False|FALSE|on|On|ON|off|Off|OFF',
  `[+-]?(0b[01_]+|0x[\\da-fA-F_]+|0[0-7_]*|[1-9][\\d_]*(${SIXTY})?)`,
  `[+-]?${DIGITS}\\.[\\d_]*${EXPONENT}`,
  `\\.${DIGITS}${EXPONENT}`,
  `[+-]?${DIGITS}${SIXTY}\\.[\\d_]*`,
  '[+-]?\\.(inf|Inf|INF)|\\.(nan|NaN|NAN)',
  '\\d{4}-\\d\\d-\\d\\d',
  '\\d{4}-\\d\\d?-\\d\\d?([Tt]| +)\\d\\d?:\\d\\d:\\d\\d(\\.\\d*)?( *(Z|[+-]\\d\\d?(:\\d\\d)?))?',
  '=|<<',
];
const IMPLICIT = new RegExp(`^(${FORMS.join('|')})$`);

/** Whether the text, unquoted, would be read as something other than a string. */
export const hasImplicitType = (text) => IMPLICIT.test(text);
