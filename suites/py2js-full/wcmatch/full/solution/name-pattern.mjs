import { tokenize } from './syntax.mjs';

export function isDotFolder(name) {
  return name === '.' || name === '..';
}

function offsetsFrom(start, name) {
  return Array.from({ length: name.length - start + 1 }, (_, distance) => start + distance);
}

function acceptsCharacter(token, char, ignoreCase) {
  if (token.type === 'any') return true;
  const spellings = ignoreCase ? [char.toLowerCase(), char.toUpperCase()] : [char];
  if (token.type === 'literal') return spellings.includes(token.char);
  return token.members.some((holds) => spellings.some(holds)) !== token.negated;
}

function listEnds({ operator, alternatives }, start, subject, isGuarded) {
  const matchOnce = (offset) =>
    alternatives.flatMap((tokens) => sequenceEnds(tokens, offset, subject, isGuarded && offset === 0));
  const ends = new Set(matchOnce(start));
  if (operator === '!') return offsetsFrom(start, subject.name).filter((offset) => !ends.has(offset));
  if (operator === '*' || operator === '+') {
    for (const end of ends) matchOnce(end).forEach((next) => ends.add(next));
  }
  if (operator === '*' || operator === '?') ends.add(start);
  return [...ends];
}

function tokenEnds(token, start, subject, isGuarded) {
  const { name, ignoreCase } = subject;
  const isWildcard = token.type === 'list' ? token.operator === '!' : token.type !== 'literal';
  if (isGuarded && isWildcard) return [];
  if (token.type === 'list') return listEnds(token, start, subject, isGuarded);
  if (token.type === 'star') return offsetsFrom(start, name);
  if (token.char === '') return [start];
  return start < name.length && acceptsCharacter(token, name[start], ignoreCase) ? [start + 1] : [];
}

/** Lists the offsets at which a match can end. A guarded sequence may not start with a wildcard. */
function sequenceEnds(tokens, start, subject, isGuarded) {
  return tokens.reduce(
    (offsets, token, index) => [
      ...new Set(offsets.flatMap((offset) => tokenEnds(token, offset, subject, isGuarded && index === 0))),
    ],
    [start],
  );
}

/** A pattern for a whole name, or for one segment of a path. */
export class NamePattern {
  constructor(tokens, settings) {
    this.tokens = tokens;
    this.settings = settings;
    this.isLiteral = tokens.every((token) => token.type === 'literal');
  }

  static parse(text, settings) {
    return new NamePattern(tokenize(text, settings), settings);
  }

  matches(name) {
    const { isPath, ignoreCase, matchHidden, noDotFolders } = this.settings;
    if (name === '') return this.tokens.length === 0;
    const isSpecial = isPath && isDotFolder(name);
    if (isSpecial && noDotFolders && !this.isLiteral) return false;
    const isGuarded = isSpecial || (!matchHidden && name.startsWith('.'));
    return sequenceEnds(this.tokens, 0, { name, ignoreCase }, isGuarded).includes(name.length);
  }
}
