import { tokenize } from './tokens.mjs';

const [minText, maxText, anchor, mode, text] = process.argv.slice(2);
const minSize = Number(minText);
const maxSize = Number(maxText) || minSize;

function* gramsOf({ word, start }) {
  const largest = Math.min(maxSize, word.length);
  const smallest = mode === 'query' ? Math.max(largest, minSize) : minSize;
  for (let from = 0; from < word.length; from++) {
    for (let to = from + smallest; to <= Math.min(from + largest, word.length); to++) {
      const isWanted = anchor === 'all' || (anchor === 'start' ? from === 0 : to === word.length);
      if (isWanted) yield `${word.slice(from, to)}@${start + from}-${start + to}`;
    }
  }
}

const grams = tokenize(text).flatMap((token) => [...gramsOf(token)]);
console.log([grams.length, ...grams].join(' '));
