import { tokenize } from './tokens.mjs';

const CLASS_COUNT = 3;

const [kind, maxText, surroundText, termsText, text] = process.argv.slice(2);
const maxLength = Number(maxText);
const surround = Number(surroundText);
const terms = new Set(termsText.split(/\s+/));
const spellings = [];

const isMatch = (token) => terms.has(token.word);

function* sentenceFragments(tokens) {
  let sentence = [];
  const fragment = () => ({ start: sentence[0].start, end: sentence.at(-1).end, matches: sentence.filter(isMatch) });
  for (const token of tokens) {
    sentence.push(token);
    if (/^[.!?](?![.!?])/.test(text.slice(token.end))) {
      if (sentence.reduce((length, { word }) => length + word.length, 0) <= maxLength) yield fragment();
      sentence = [];
    }
  }
  if (sentence.length > 0) yield fragment();
}

function* contextFragments(tokens) {
  const emptyFragment = () => ({ start: null, matches: [], queue: [], used: 0 });
  let open = emptyFragment();
  let budget = -1;
  for (const token of tokens) {
    const { length } = token.word;
    if (budget < 0 && !isMatch(token)) {
      open.queue = [...open.queue, token.start].filter((offset) => token.end - offset <= surround);
    } else if (open.used + length > maxLength) {
      budget = 0;
    } else if (isMatch(token)) {
      open.matches.push(token);
      budget = open.start === null && open.queue.length === 0 ? 2 * surround : surround;
      open.start ??= open.queue[0] ?? token.start;
    }
    if (budget < 0) continue;
    open.used += length;
    budget -= length;
    if (budget <= 0) {
      yield { ...open, end: token.end };
      open = emptyFragment();
    }
  }
  yield { ...open, end: tokens.at(-1)?.end };
}

function render({ start, end, matches }) {
  let html = '';
  let position = start;
  for (const match of matches) {
    const spelling = text.slice(match.start, match.end);
    if (!spellings.includes(spelling)) spellings.push(spelling);
    html += text.slice(position, match.start);
    html += `<b class="match term${spellings.indexOf(spelling) % CLASS_COUNT}">${spelling}</b>`;
    position = match.end;
  }
  return (html + text.slice(position, end)).replaceAll('&', '&amp;');
}

const fragments = [...(kind === 'context' ? contextFragments : sentenceFragments)(tokenize(text))];
console.log(
  fragments
    .filter(({ matches }) => matches.length > 0)
    .map(render)
    .join(' | ') || '(nothing)',
);
