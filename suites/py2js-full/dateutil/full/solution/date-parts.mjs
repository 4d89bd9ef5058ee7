import { fail } from './calendar.mjs';

const rank = (part) => (part.isFullYear ? Infinity : part.value);

function assignWithName(parts, yearfirst) {
  const month = parts.find((part) => part.isName);
  const numbers = parts.filter((part) => !part.isName);
  const [a, b] = numbers;
  if (!a) return { month };
  if (!b) return rank(a) > 31 || a.followsOf ? { month, year: a } : { month, day: a };
  const marked = numbers.find((part) => part.hasFourDigits || part.followsOf);
  let yearLeads;
  if (marked) yearLeads = marked === a;
  else if (month === parts[0]) yearLeads = rank(a) > 31;
  else if (month === parts[1]) yearLeads = rank(a) > 31 || (yearfirst && rank(b) <= 31);
  else yearLeads = rank(b) <= 31;
  return yearLeads ? { year: a, month, day: b } : { day: a, month, year: b };
}

function assignNumbers([a, b, c], dayfirst, yearfirst) {
  if (!a) return {};
  if (!b) return rank(a) > 31 ? { year: a } : { day: a };
  if (!c) {
    if (rank(a) > 31) return { year: a, month: b };
    if (rank(b) > 31) return { month: a, year: b };
    return dayfirst && rank(b) <= 12 ? { day: a, month: b } : { month: a, day: b };
  }
  if (rank(a) > 31 || (yearfirst && rank(b) <= 12 && rank(c) <= 31)) {
    return dayfirst && rank(c) <= 12 ? { year: a, day: b, month: c } : { year: a, month: b, day: c };
  }
  return rank(a) > 12 || (dayfirst && rank(b) <= 12) ? { day: a, month: b, year: c } : { month: a, day: b, year: c };
}

function fullYear({ value, isFullYear }) {
  if (isFullYear || value >= 100) return value;
  return value + (value < 50 ? 2000 : 1900);
}

export function assignParts(parts, { dayfirst, yearfirst }) {
  const names = parts.filter((part) => part.isName).length;
  if (parts.length > 3 || names > 1 || parts.filter((part) => part.isFullYear).length > 1) fail('too many date parts');
  const { year, month, day } = names ? assignWithName(parts, yearfirst) : assignNumbers(parts, dayfirst, yearfirst);
  return { year: year && fullYear(year), month: month?.value, day: day?.value };
}
