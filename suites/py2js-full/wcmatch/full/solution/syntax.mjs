const POSIX_CLASSES = {
  alnum: /[a-zA-Z0-9]/,
  alpha: /[a-zA-Z]/,
  ascii: /\p{ASCII}/u,
  blank: /[ \t]/,
  cntrl: /\p{Cc}/u,
  digit: /\d/,
  graph: /[!-~]/,
  lower: /[a-z]/,
  print: /[ -~]/,
  punct: /[!-/:-@[-`{-~]/,
  space: /\s/,
  upper: /[A-Z]/,
  word: /\w/,
  xdigit: /[0-9a-fA-F]/,
};
const POSIX_CLASS = new RegExp(`^\\[:(${Object.keys(POSIX_CLASSES).join('|')}):\\]`);

export function escapeText(text) {
  return text.replace(/[-\\!~*?()[\]{}|]/g, '\\$&');
}

export function isMagic(text, settings) {
  const symbols = [
    '*?[]\\',
    settings.braces && '{}',
    settings.split && '|',
    settings.patternLists && '()',
    settings.tilde && '~',
    settings.exclusionMark,
  ]
    .filter(Boolean)
    .join('');
  return [...text].some((char) => symbols.includes(char));
}

function readCharacter(text, start, settings) {
  if (text[start] !== '\\') return { char: text[start], end: start + 1 };
  const char = text[start + 1] ?? '';
  return { char: settings.windows && char === '\\' ? '/' : char, end: start + 2 };
}

function readSet(text, start, settings) {
  const negated = text[start + 1] === '!' || text[start + 1] === '^';
  const members = [];
  let index = start + (negated ? 2 : 1);
  while (index < text.length) {
    if (text[index] === ']' && members.length > 0) return { type: 'set', negated, members, end: index + 1 };
    const posix = POSIX_CLASS.exec(text.slice(index));
    if (posix) {
      members.push((char) => POSIX_CLASSES[posix[1]].test(char));
      index += posix[0].length;
      continue;
    }
    const low = readCharacter(text, index, settings);
    const isRange = /^-[^\]]/.test(text.slice(low.end)) && !POSIX_CLASS.test(text.slice(low.end + 1));
    const high = isRange ? readCharacter(text, low.end + 1, settings) : low;
    if (settings.isPath && (low.char === '/' || high.char === '/')) return null;
    members.push((char) => low.char <= char && char <= high.char);
    index = high.end;
  }
  return null;
}

function readList(text, start, settings) {
  const alternatives = [[]];
  let index = start + 2;
  while (index < text.length) {
    if (text[index] === ')') return { type: 'list', operator: text[start], alternatives, end: index + 1 };
    const token = readToken(text, index, settings);
    if (text[index] === '|') alternatives.push([]);
    else alternatives.at(-1).push(token);
    index = token.end;
  }
  return null;
}

function readToken(text, start, settings) {
  const char = text[start];
  const opensList = settings.patternLists && '?*+@!'.includes(char) && text[start + 1] === '(';
  const compound = (opensList && readList(text, start, settings)) || (char === '[' && readSet(text, start, settings));
  if (compound) return compound;
  if (char === '*') return { type: 'star', end: start + 1 };
  if (char === '?') return { type: 'any', end: start + 1 };
  return { type: 'literal', ...readCharacter(text, start, settings) };
}

/** Parses a pattern into tokens, each of which records the offset at which it ends. */
export function tokenize(text, settings) {
  const tokens = [];
  for (let index = 0; index < text.length; index = tokens.at(-1).end) {
    tokens.push(readToken(text, index, settings));
  }
  return tokens;
}

export function splitAtBars(text, settings) {
  const pieces = [];
  let pieceStart = 0;
  let tokenStart = 0;
  for (const { end } of tokenize(text, settings)) {
    if (text[tokenStart] === '|') {
      pieces.push(text.slice(pieceStart, tokenStart));
      pieceStart = end;
    }
    tokenStart = end;
  }
  return [...pieces, text.slice(pieceStart)];
}
