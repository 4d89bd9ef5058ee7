import { exactSum, negate, parseAmount } from './amount.mjs';

const items = process.argv.slice(2).map((argument) => {
  const [text, code] = argument.split(':');
  return { text, amount: parseAmount(text), currency: code.toUpperCase() };
});

function compare(first, second) {
  const difference = exactSum(first.amount, negate(second.amount));
  if (difference.coefficient === 0n) return 0;
  return difference.negative ? -1 : 1;
}

if (items[0].currency === items[1].currency) {
  console.log(`first two: ${['!= < <=', '== <= >=', '!= > >='][compare(items[0], items[1]) + 1]}`);
} else {
  console.log('error: Cannot compare Money with different currencies.');
}

const firstEqual = (item) => items.find((other) => other.currency === item.currency && compare(item, other) === 0);
const distinct = items.filter((item) => firstEqual(item) === item);
console.log(`distinct: [${distinct.map(({ text, currency }) => `Money('${text}', '${currency}')`).join(', ')}]`);
console.log(`non-zero: ${items.filter(({ amount }) => amount.coefficient !== 0n).length}`);

for (const currency of new Set(items.map((item) => item.currency).sort())) {
  const ranked = items.filter((item) => item.currency === currency).sort(compare);
  console.log(`${currency}: ${ranked.map(({ text }) => text).join(' ')} max ${firstEqual(ranked.at(-1)).text}`);
}
