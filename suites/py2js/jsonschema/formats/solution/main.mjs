function isIpv4(text) {
  const parts = text.split('.');
  return parts.length === 4 && parts.every((part) => /^(?:0|[1-9]\d*)$/.test(part) && Number(part) <= 255);
}

function isIpv6(text) {
  const lastGroupStart = text.lastIndexOf(':') + 1;
  const hexOnly = isIpv4(text.slice(lastGroupStart)) ? `${text.slice(0, lastGroupStart)}0:0` : text;
  const halves = hexOnly.split('::');
  const groups = halves.flatMap((half) => (half === '' ? [] : half.split(':')));
  if (halves.length > 2 || !groups.every((group) => /^[0-9a-f]{1,4}$/i.test(group))) return false;
  return halves.length === 2 ? groups.length <= 7 : groups.length === 8;
}

function isRealDate(year, month, day) {
  const isLeapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const monthLengths = [31, isLeapYear ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  return year >= 1 && day >= 1 && day <= (monthLengths[month - 1] ?? 0);
}

/** Returns the name of the cause of a failure, or null if the text passes. */
function failureCause(format, text) {
  switch (format) {
    case 'email':
      return text.includes('@') ? null : 'NoneType';
    case 'date':
      if (!/^\d{4}-\d\d-\d\d$/.test(text)) return 'NoneType';
      return isRealDate(...text.split('-').map(Number)) ? null : 'ValueError';
    case 'ipv4':
      return isIpv4(text) ? null : 'AddressValueError';
    case 'ipv6': {
      const [, address, zone] = /^([^%]*)(%[^%]+)?$/.exec(text) ?? [];
      if (address === undefined || !isIpv6(address)) return 'AddressValueError';
      return zone ? 'NoneType' : null;
    }
    case 'uuid':
      if (!/^[0-9a-f]{32}$/i.test(text.replaceAll('-', ''))) return 'ValueError';
      return [8, 13, 18, 23].every((offset) => text[offset] === '-') ? null : 'NoneType';
    default:
      return null;
  }
}

const args = process.argv.slice(2);
for (let index = 0; index + 1 < args.length; index += 2) {
  const [format, text] = args.slice(index);
  const cause = failureCause(format, text);
  console.log(cause === null ? `${format} ok` : `'${text}' is not a '${format}' (${cause})`);
}
