const DIGITS = '\\d[\\d_]*';
const EXPONENT = '(?:[eE][+-]\\d+)?';
const SIXTY = '(?::[0-5]?\\d)+';

const anyOf = (...forms) => new RegExp(`^(?:${forms.join('|')})$`);

export const FORMS = {
  null: anyOf('', '~', 'null|Null|NULL'),
  bool: anyOf('yes|Yes|YES', 'no|No|NO', 'true|True|TRUE', 'false|False|FALSE', 'on|On|ON', 'off|Off|OFF'),
  int: anyOf(`[+-]?(?:0b[01_]+|0x[\\da-fA-F_]+|0[0-7_]*|[1-9][\\d_]*(?:${SIXTY})?)`),
  float: anyOf(
    `[+-]?${DIGITS}\\.[\\d_]*${EXPONENT}`,
    `\\.${DIGITS}${EXPONENT}`,
    `[+-]?${DIGITS}${SIXTY}\\.[\\d_]*`,
    '[+-]?\\.(?:inf|Inf|INF)',
    '\\.(?:nan|NaN|NAN)',
  ),
  date: /^(\d{4})-(\d\d)-(\d\d)$/,
  datetime: /^(\d{4})-(\d\d?)-(\d\d?)(?:[Tt]| +)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?: *(Z|[+-]\d\d?(?::\d\d)?))?$/,
  special: anyOf('=', '<<'),
};

export const implicitType = (text) => Object.keys(FORMS).find((type) => FORMS[type].test(text)) ?? 'str';
