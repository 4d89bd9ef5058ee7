const isInteger = (cell) => typeof cell === 'bigint' || Number.isInteger(cell);

export const cellText = (cell) => (cell === null ? 'None' : String(cell));

/** Pads a number to a printf width, in which a leading zero asks for zeros instead of spaces. */
function padNumber(number, width) {
  if (!width.startsWith('0')) return number.padStart(Number(width));
  const sign = number.startsWith('-') ? '-' : '';
  return sign + number.slice(sign.length).padStart(Number(width) - sign.length, '0');
}

export function formatCell(cell, column) {
  if (isInteger(cell)) {
    if (column.int_format !== null) return padNumber(String(cell), column.int_format);
  } else if (typeof cell === 'number' && column.float_format !== null) {
    const [width, precision = '6'] = column.float_format.split('.');
    return padNumber(cell.toFixed(Number(precision)), width);
  }
  return column.custom_format ? column.custom_format(column.name, cell) : cellText(cell);
}

const codePoints = (text) => Array.from(text, (character) => character.codePointAt(0));

function compareLists(left, right) {
  for (let index = 0; index < Math.min(left.length, right.length); index++) {
    const order = compareValues(left[index], right[index]);
    if (order !== 0) return order;
  }
  return left.length - right.length;
}

/** Orders numbers by value, strings by code point and lists from the left. */
export function compareValues(left, right) {
  if (Array.isArray(left)) return compareLists(left, right);
  if (typeof left === 'string' && typeof right === 'string') return compareLists(codePoints(left), codePoints(right));
  return Number(left > right) - Number(left < right);
}
