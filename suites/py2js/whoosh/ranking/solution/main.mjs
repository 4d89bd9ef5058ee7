import { readFileSync } from 'node:fs';
import { isKept } from './stop-words.mjs';
import { tokenize } from './tokens.mjs';

const [weightingName, ...queries] = process.argv.slice(2);
const documents = readFileSync(0, 'utf8')
  .replace(/\n$/, '')
  .split('\n')
  .map((line) =>
    tokenize(line)
      .filter(isKept)
      .map(({ word }) => word),
  );
const meanLength = documents.flat().length / documents.length;

const bm25 = (lengthEffect, saturation) => (count, idf, relativeLength) =>
  idf * ((count * (saturation + 1)) / (count + saturation * (1 - lengthEffect + lengthEffect * relativeLength)));
const WEIGHTINGS = {
  count: (count) => count,
  tfidf: (count, idf) => count * idf,
  bm25: bm25(0.75, 1.2),
  flat: bm25(0.25, 2),
};

const positionsOf = (word, words) => [...words.keys()].filter((position) => words[position] === word);

function weight(word, words) {
  const idf = Math.log(documents.length / (documents.filter((other) => other.includes(word)).length + 1)) + 1;
  return WEIGHTINGS[weightingName](positionsOf(word, words).length, idf, words.length / meanLength);
}

function isHit(kind, terms, words) {
  const positions = terms.map(({ word }) => positionsOf(word, words));
  if (kind === 'any') return positions.some((found) => found.length > 0);
  if (kind === 'all') return positions.every((found) => found.length > 0);
  const reach = Number(kind.slice('near'.length));
  const chainEnds = positions.reduce((ends, candidates) =>
    candidates.filter((position) => ends.some((end) => position > end && position - end <= reach)),
  );
  return chainEnds.length > 0;
}

for (const query of queries) {
  const [kind, ...items] = query.trim().split(/\s+/);
  const terms = items.map((item) => item.split('^')).map(([word, boost]) => ({ word, boost: Number(boost || 1) }));
  const hits = documents.flatMap((words, number) => {
    if (!isHit(kind, terms, words)) return [];
    const score = terms.reduce((sum, { word, boost }) => sum + weight(word, words) * boost, 0);
    return [{ number, score: score.toFixed(4) }];
  });
  hits.sort((first, second) => Number(second.score) - Number(first.score));
  console.log(`${query}: ${hits.map(({ number, score }) => `${number}=${score}`).join(' ') || 'no hits'}`);
}
