import { fixedDigits, groupDigits, parseAmount } from './amount.mjs';

const NO_BREAK_SPACE = '\u00a0';
const DECIMALS = { USD: 2, EUR: 2, GBP: 2, JPY: 0, INR: 2, KWD: 3 };
const COMMON_SYMBOLS = { USD: '$', EUR: '€', GBP: '£', JPY: '¥', INR: '₹', KWD: 'KWD' };

// In a layout, N is the number, S the symbol and _ a no-break space.
const SYMBOL_FIRST = { positive: 'SN', standard: '-SN', accounting: '(SN)' };
const SYMBOL_LAST = { positive: 'N_S', standard: '-N_S', accounting: '(N_S)' };
const LOCALES = {
  en_US: { point: '.', group: ',', layouts: SYMBOL_FIRST, symbols: {} },
  en_IN: { point: '.', group: ',', layouts: SYMBOL_FIRST, symbols: { JPY: 'JP¥' } },
  de_DE: { point: ',', group: '.', layouts: { ...SYMBOL_LAST, accounting: '-N_S' }, symbols: {} },
  fr_FR: { point: ',', group: '\u202f', layouts: SYMBOL_LAST, symbols: { USD: '$US', GBP: '£GB', JPY: 'JPY' } },
  pl_PL: {
    point: ',',
    group: NO_BREAK_SPACE,
    layouts: SYMBOL_LAST,
    symbols: { USD: 'USD', GBP: 'GBP', JPY: 'JPY', INR: 'INR' },
  },
  nl_NL: {
    point: ',',
    group: '.',
    layouts: { positive: 'S_N', standard: 'S_-N', accounting: '(S_N)' },
    symbols: { USD: 'US$', JPY: 'JP¥' },
  },
};

const NAMES = {
  en_US: {
    one: { USD: 'US dollar', EUR: 'euro', JPY: 'Japanese yen' },
    other: { USD: 'US dollars', EUR: 'euros', JPY: 'Japanese yen' },
  },
  fr_FR: {
    one: { USD: 'dollar des États-Unis', EUR: 'euro', JPY: 'yen japonais' },
    other: { USD: 'dollars des États-Unis', EUR: 'euros', JPY: 'yens japonais' },
  },
  pl_PL: {
    one: { USD: 'dolar amerykański', EUR: 'euro', JPY: 'jen japoński' },
    few: { USD: 'dolary amerykańskie', EUR: 'euro', JPY: 'jeny japońskie' },
    many: { USD: 'dolarów amerykańskich', EUR: 'euro', JPY: 'jenów japońskich' },
    other: { USD: 'dolara amerykańskiego', EUR: 'euro', JPY: 'jena japońskiego' },
  },
};

function pluralForm(amountText, localeName) {
  const whole = Math.abs(Math.trunc(Number(amountText)));
  if (localeName === 'fr_FR') return whole <= 1 ? 'one' : 'other';
  if (amountText.includes('.')) return 'other';
  if (whole === 1) return 'one';
  if (localeName === 'en_US') return 'other';
  return /(?<!1)[234]$/.test(String(whole)) ? 'few' : 'many';
}

function formatMoney(amountText, code, localeName, style) {
  if (!Object.hasOwn(DECIMALS, code)) return `error: No currency with code ${code} is defined.`;
  if (!['standard', 'accounting', 'name'].includes(style)) return `error: no style ${style}`;
  const { point, group, layouts, symbols } = LOCALES[localeName];
  const amount = parseAmount(amountText);
  const [whole, decimals] = fixedDigits(amount, DECIMALS[code]);
  const groupSize = localeName === 'en_IN' && style === 'standard' ? 2 : 3;
  const number = groupDigits(whole, group, 3, groupSize) + (decimals && point + decimals);
  if (style === 'name') {
    return `${amount.negative ? '-' : ''}${number} ${NAMES[localeName][pluralForm(amountText, localeName)][code]}`;
  }
  const parts = { N: number, S: symbols[code] ?? COMMON_SYMBOLS[code], _: NO_BREAK_SPACE };
  return layouts[amount.negative ? style : 'positive'].replace(/[NS_]/g, (letter) => parts[letter]);
}

const [amountText, code, localeName, style] = process.argv.slice(2);
console.log(formatMoney(amountText, code.toUpperCase(), localeName, style));
