export function tokenize(text) {
  return Array.from(text.matchAll(/\w+(?:\.\w+)*/g), (match) => ({
    word: match[0].toLowerCase(),
    start: match.index,
    end: match.index + match[0].length,
  }));
}
