import { branch, leaf } from './nodes.mjs';

const STOP_WORDS = new Set(['the', 'of', 'and', 'or']);

const keptWords = (text) =>
  text
    .toLowerCase()
    .split(/[ -]/)
    .filter((word) => !STOP_WORDS.has(word));

export const phrase = (field, text, slop = 1) => leaf('Phrase', `${field}:${keptWords(text).join('+')} slop=${slop}`);

export function range(field, text) {
  const [start, end] = text
    .slice(1, -1)
    .split('TO')
    .map((bound) => bound.trim().toLowerCase());
  return leaf('TermRange', `${field}:${text[0]}${start} TO ${end}${text.at(-1)}`);
}

/** The node for a bare word, or undefined for a stop word. */
export function word(field, text) {
  const folded = field === 'tag' ? text : text.toLowerCase();
  if (/^[^*?]+\*$/.test(text)) return leaf('Prefix', `${field}:${folded.slice(0, -1)}`);
  if (/[*?]/.test(text)) return leaf('Wildcard', `${field}:${folded}`);
  const terms = (field === 'tag' ? [text] : keptWords(text)).map((term) => leaf('Term', `${field}:${term}`));
  return terms.length > 1 ? branch('And', terms) : terms[0];
}
