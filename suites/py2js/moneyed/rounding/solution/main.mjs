const CURRENCIES = [
  { code: 'USD', number: '840', subUnit: 100n },
  { code: 'EUR', number: '978', subUnit: 100n },
  { code: 'AUD', number: '036', subUnit: 100n },
  { code: 'JPY', number: '392', subUnit: 1n },
  { code: 'KWD', number: '414', subUnit: 1000n },
  { code: 'CLF', number: '990', subUnit: 10000n },
];

const tenTo = (power) => 10n ** BigInt(power);

function parseAmount(text) {
  const match = /^(-?)(?=\.?\d)(\d{0,14})(?:\.(\d{0,4}))?$/.exec(text);
  if (!match) return undefined;
  const [, sign, whole, decimals = ''] = match;
  return { sign, coefficient: BigInt(whole + decimals), exponent: -decimals.length };
}

function format({ sign, coefficient, exponent }) {
  const digits = String(coefficient);
  const adjusted = exponent + digits.length - 1;
  if (exponent > 0 || adjusted < -6) {
    return `${sign}${digits.replace(/^\d(?=\d)/, '$&.')}E${adjusted < 0 ? '' : '+'}${adjusted}`;
  }
  if (exponent === 0) return sign + digits;
  const padded = digits.padStart(1 - exponent, '0');
  return `${sign}${padded.slice(0, exponent)}.${padded.slice(exponent)}`;
}

function round({ sign, coefficient, exponent }, places) {
  const shift = exponent + places;
  if (shift >= 0) return { sign, coefficient: coefficient * tenTo(shift), exponent: -places };
  const unit = tenTo(-shift);
  const quotient = coefficient / unit;
  const excess = 2n * (coefficient % unit) - unit;
  const up = excess > 0n || (excess === 0n && quotient % 2n === 1n);
  return { sign, coefficient: up ? quotient + 1n : quotient, exponent: -places };
}

function run(text, name, ...places) {
  const code = name.toUpperCase();
  const currency = CURRENCIES.find((known) => known.code === code || known.number === name);
  if (!currency && /^\d+$/.test(name)) return ['error: No currency with code None is defined.'];
  const amount = parseAmount(text);
  if (!amount) return ['error: bad amount'];
  if (!currency) return [`error: No currency with code ${code} is defined.`];

  const subUnits = (BigInt(amount.sign + amount.coefficient) * currency.subUnit) / tenTo(-amount.exponent);
  return [
    `Money('${format(amount)}', '${currency.code}') is ${subUnits} sub-units`,
    ...places.map((count) => `${count}: ${format(round(amount, Number(count)))}`),
  ];
}

console.log(run(...process.argv.slice(2)).join('\n'));
