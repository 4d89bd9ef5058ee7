// Regroups the bits of a list of integers from one width to another.

/** Returns the new groups, or null if the conversion fails. */
function regroup(values, fromWidth, toWidth, pad) {
  const limit = 1n << BigInt(fromWidth);
  if (values.some((value) => value < 0n || value >= limit)) return null;

  const bits = values.map((value) => value.toString(2).padStart(fromWidth, '0')).join('');
  const groups = bits.match(new RegExp(`.{${toWidth}}`, 'g')) ?? [];
  const leftover = bits.slice(groups.length * toWidth);
  if (pad) {
    if (leftover !== '') groups.push(leftover.padEnd(toWidth, '0'));
  } else if (leftover.length >= fromWidth || leftover.includes('1')) {
    return null;
  }
  return groups.map((group) => parseInt(group, 2));
}

const [from, to, mode, ...values] = process.argv.slice(2);
const groups = regroup(values.map(BigInt), Number(from), Number(to), mode === 'pad');
console.log(groups ? `[${groups.join(', ')}]` : 'error: cannot convert');
